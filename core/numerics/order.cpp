#include "core/numerics/order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "core/numerics/missing.hpp"

namespace nof1 {
namespace {

/// An integer that sorts as the double does, with -0 equal to 0 and missing values last.
std::uint64_t sort_key(double value) {
    if (std::isnan(value)) {
        return ~std::uint64_t{0};
    }
    const auto bits = std::bit_cast<std::uint64_t>(value + 0.0);
    return (bits >> 63U) != 0 ? ~bits : bits | (std::uint64_t{1} << 63U);
}

/// Sorts `order` stably by the values that it points to. In WebAssembly a radix sort is several times faster than
/// std::sort on a genome's worth of doubles.
void sort_by(std::span<const double> values, std::vector<std::uint32_t>& order) {
    constexpr unsigned digit_bits = 11;
    constexpr unsigned digits = 6;
    constexpr std::uint64_t mask = (1U << digit_bits) - 1;
    std::vector<std::uint64_t> keys(values.size());
    std::ranges::transform(values, keys.begin(), sort_key);
    if (order.size() < 256) {
        std::ranges::stable_sort(order, {}, [&](std::uint32_t i) { return keys[i]; });
        return;
    }
    std::vector<std::array<std::uint32_t, mask + 1>> starts(digits);
    for (const auto key : keys) {
        for (unsigned digit = 0; digit < digits; ++digit) {
            ++starts[digit][(key >> (digit * digit_bits)) & mask];
        }
    }
    std::vector<std::uint32_t> next(order.size());
    for (unsigned digit = 0; digit < digits; ++digit) {
        auto& start = starts[digit];
        const unsigned shift = digit * digit_bits;
        if (start[(keys[0] >> shift) & mask] == keys.size()) {
            continue;
        }
        std::exclusive_scan(start.begin(), start.end(), start.begin(), 0U);
        for (const auto i : order) {
            next[start[(keys[i] >> shift) & mask]++] = i;
        }
        order.swap(next);
    }
}

std::vector<std::uint32_t> input_order(std::size_t size) {
    std::vector<std::uint32_t> order(size);
    std::iota(order.begin(), order.end(), 0U);
    return order;
}

/// Moves the values that pass `test` to the front, with no branch for the processor to guess, and counts them.
std::size_t partition(std::span<double> values, auto test) {
    std::size_t passed = 0;
    for (double& value : values) {
        const double current = value;
        value = values[passed];
        values[passed] = current;
        passed += static_cast<std::size_t>(test(current));
    }
    return passed;
}

/// The order statistic at `position`, from 0, and the next one up (the same again at the end).
std::pair<double, double> neighbours(std::span<double> values, std::size_t position) {
    const auto nth = values.begin() + static_cast<std::ptrdiff_t>(position);
    select_in_place(values, position);
    return {*nth, nth + 1 == values.end() ? *nth : *std::min_element(nth + 1, values.end())};
}

double interpolate(std::size_t size, double level, auto neighbours_at) {
    if (size == 0) {
        return missing;
    }
    const double position = 1 + static_cast<double>(size - 1) * level;
    const double fraction = position - std::floor(position);
    const auto [low, high] = neighbours_at(static_cast<std::size_t>(position) - 1);
    return fraction == 0 || low == high ? low : (1 - fraction) * low + fraction * high;
}

}  // namespace

std::vector<std::uint32_t> ascending_order(std::span<const double> values) {
    auto order = input_order(values.size());
    sort_by(values, order);
    return order;
}

std::vector<double> mean_ranks(std::span<const double> values, std::span<const double> tie_break) {
    auto order = tie_break.empty() ? input_order(values.size()) : ascending_order(tie_break);
    sort_by(values, order);
    const auto same = [&](std::uint32_t a, std::uint32_t b) {
        return tied(values[a], values[b]) &&
               (tie_break.empty() || std::isnan(values[a]) || tied(tie_break[a], tie_break[b]));
    };
    std::vector<double> ranks(values.size());
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        while (end < order.size() && same(order[first], order[end])) {
            ++end;
        }
        for (std::size_t i = first; i < end; ++i) {
            ranks[order[i]] = static_cast<double>(first + end + 1) / 2;
        }
    }
    return ranks;
}

double select_in_place(std::span<double> values, std::size_t position) {
    // The library finishes off, and takes over from a run of poor pivots.
    for (int round = 0; round < 40 && values.size() > 8; ++round) {
        const auto [low, high] = std::minmax({values[values.size() / 4], values[values.size() / 2]});
        const double pivot = std::clamp(values[values.size() / 4 * 3], low, high);
        std::size_t left = partition(values, [pivot](double value) { return value < pivot; });
        if (left == 0) {
            left = partition(values, [pivot](double value) { return value == pivot; });
            if (position < left) {
                return pivot;
            }
        }
        values = position < left ? values.first(left) : values.subspan(left);
        position -= position < left ? 0 : left;
    }
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(position));
    return values[position];
}

double quantile_in_place(std::span<double> values, double level) {
    return interpolate(values.size(), level, [values](std::size_t position) { return neighbours(values, position); });
}

double quantile_of_sorted(std::span<const double> sorted, double level) {
    return interpolate(sorted.size(), level, [sorted](std::size_t position) {
        return std::pair{sorted[position], sorted[std::min(position + 1, sorted.size() - 1)]};
    });
}

std::vector<double> sorted(std::span<const double> values) {
    std::vector<double> result(values.size());
    std::ranges::transform(ascending_order(values), result.begin(), [values](std::uint32_t i) { return values[i]; });
    return result;
}

double median_in_place(std::span<double> values) { return quantile_in_place(values, 0.5); }

double robust_sd(std::vector<double> values) {
    const double centre = median_in_place(values);
    for (double& value : values) {
        value = std::abs(value - centre);
    }
    return 1.4826 * median_in_place(values);
}

}  // namespace nof1
