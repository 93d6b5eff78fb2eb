#include "core/numerics/order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <ranges>

#include "core/numerics/missing.hpp"

namespace nof1 {
namespace {

/// An integer that sorts as the double does, with -0 equal to 0 and missing values last.
std::uint64_t sort_key(double value) {
    const auto bits = std::bit_cast<std::uint64_t>(value + 0.0);
    const std::uint64_t flip = -(bits >> 63U) | (std::uint64_t{1} << 63U);
    return std::isnan(value) ? ~std::uint64_t{0} : bits ^ flip;
}

/// A position, with one half of its value's key.
struct SortEntry {
    std::uint32_t key, position;
};

void insertion_sort(std::span<SortEntry> entries) {
    for (std::size_t i = 1; i < entries.size(); ++i) {
        for (std::size_t j = i; j > 0 && entries[j].key < entries[j - 1].key; --j) {
            std::swap(entries[j], entries[j - 1]);
        }
    }
}

/// Stable. In WebAssembly a radix sort is several times faster than std::sort on a genome's worth of values.
void radix_sort(std::span<SortEntry> entries) {
    constexpr unsigned bits = 11;
    constexpr std::uint32_t mask = (1U << bits) - 1;
    std::array<std::array<std::uint32_t, mask + 1>, 3> starts{};
    for (const auto entry : entries) {
        ++starts[0][entry.key & mask];
        ++starts[1][(entry.key >> bits) & mask];
        ++starts[2][entry.key >> (2 * bits)];
    }
    std::vector<SortEntry> spare(entries.begin(), entries.end());
    std::span from(spare);
    for (unsigned digit = 0; digit < starts.size(); ++digit) {
        auto& start = starts[digit];
        std::exclusive_scan(start.begin(), start.end(), start.begin(), 0U);
        for (const auto entry : from) {
            entries[start[(entry.key >> (digit * bits)) & mask]++] = entry;
        }
        std::swap(from, entries);
    }
}

void sort_entries(std::span<SortEntry> entries) {
    if (entries.size() < 64) {  // Too few to repay the radix sort's tables.
        insertion_sort(entries);
    } else if (!std::ranges::is_sorted(entries, {}, &SortEntry::key)) {
        radix_sort(entries);
    }
}

/// Sorts `order` stably by the values that it points to. The upper half of the keys settles nearly every place.
void sort_by(std::span<const double> values, std::vector<std::uint32_t>& order) {
    std::vector<SortEntry> entries(order.size());
    std::ranges::transform(order, entries.begin(), [values](std::uint32_t i) {
        return SortEntry{static_cast<std::uint32_t>(sort_key(values[i]) >> 32U), i};
    });
    sort_entries(entries);
    for (std::span rest(entries); !rest.empty();) {
        std::size_t size = 1;
        while (size < rest.size() && rest[size].key == rest[0].key) {
            ++size;
        }
        if (size > 1) {
            for (auto& [key, position] : rest.first(size)) {
                key = static_cast<std::uint32_t>(sort_key(values[position]));
            }
            sort_entries(rest.first(size));
        }
        rest = rest.subspan(size);
    }
    std::ranges::transform(entries, order.begin(), &SortEntry::position);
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

std::vector<std::uint32_t> order_by_keys(std::initializer_list<std::span<const double>> keys) {
    auto order = input_order(keys.begin()->size());
    for (const auto key : std::views::reverse(keys)) {
        sort_by(key, order);
    }
    return order;
}

std::vector<double> mean_ranks(std::span<const double> values, std::span<const double> tie_break) {
    auto order = tie_break.empty() ? input_order(values.size()) : ascending_order(tie_break);
    sort_by(values, order);
    return mean_ranks_in_order(values, order, tie_break);
}

std::vector<double> mean_ranks_in_order(std::span<const double> values, std::span<const std::uint32_t> order,
                                        std::span<const double> tie_break) {
    const auto same = [&](std::uint32_t a, std::uint32_t b) {
        return tied(values[a], values[b]) &&
               (tie_break.empty() || std::isnan(values[a]) || tied(tie_break[a], tie_break[b]));
    };
    std::vector<double> ranks(values.size());
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        ++end;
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
    // Quickselect. The standard library does the last few values, and takes over after a run of poor pivots.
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
