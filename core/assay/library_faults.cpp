#include "core/assay/library_faults.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

#include "core/assay/counts.hpp"
#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

/// The median ratio of the best expressed tenth of the genes, which neither fault disturbs.
double depth_ratio(std::span<const double> sample, std::span<const double> other) {
    const double rough = total(sample) / total(other);
    std::vector<double> reads(sample.size());
    std::ranges::transform(sample, other, reads.begin(), [rough](double a, double b) { return a + rough * b; });
    auto detected = reads;
    std::erase(detected, 0.0);
    const double least = quantile_in_place(detected, 0.9);
    std::vector<double> ratios;
    for (std::size_t g = 0; g < reads.size(); ++g) {
        if (reads[g] >= least && sample[g] > 0 && other[g] > 0) {
            ratios.push_back(sample[g] / other[g]);
        }
    }
    return ratios.empty() ? rough : median_in_place(ratios);
}

double mean_of_lowest(std::vector<double> values, std::size_t count) {
    select_in_place(values, count - 1);
    return total(std::span(values).first(count)) / static_cast<double>(count);
}

}  // namespace

double duplication(std::span<const double> sample, std::span<const double> other) {
    const auto count = [&](auto holds) {
        return static_cast<double>(
            std::transform_reduce(sample.begin(), sample.end(), other.begin(), std::int64_t{0}, std::plus{}, holds));
    };
    const double seen = count([](double own, double) { return own > 0; });
    const double seldom_seen = seen - count([](double own, double) { return own >= 2.5; });
    const double missed = count([](double own, double others) { return std::max(own, others) > 0; }) - seen;
    // The sound libraries that we tried have one or two reads in over 3% of their genes, or miss very few.
    if (missed < fewest_for_faults / 10.0 || seldom_seen >= std::min(0.03 * seen, missed / 4)) {
        return 1;
    }
    // A gene with k reads in the other library is missed with chance (1 + depth / copies)^-k, if every scale of
    // expression is as likely. Bisection finds the number of copies that explains the genes that were missed.
    const double depth = depth_ratio(sample, other);
    double low = 0;
    double high = std::log(1e6);
    for (int step = 0; step < 16; ++step) {
        const double log_copies = (low + high) / 2;
        const double rate = std::log1p(depth / std::exp(log_copies));
        double expected = 0;
        for (const double reads : other) {
            expected += reads > 0 && rate * reads < 20 ? std::exp(-rate * reads) : 0;
        }
        (expected < missed ? low : high) = log_copies;
    }
    constexpr double least_copies = 3;  // Fewer cannot be told from the genes that a real change turns off.
    return std::exp(low) >= least_copies ? std::exp(low) : 1;
}

Background background(std::span<const double> sample, std::span<const double> other) {
    const auto detected = positions_where(sample.size(), [&](auto g) { return sample[g] + other[g] > 0; });
    const auto own = select_genes(sample, detected);
    const auto others = select_genes(other, detected);
    const auto count = std::max(static_cast<std::size_t>(std::ranges::count(others, 0.0)), detected.size() / 10);
    // In real pairs the lowest counts differ up to fourfold, and by under 1.5 reads at the depth of the shallower.
    constexpr double least_reads = 1.5;
    const double lowest = detected.size() < fewest_for_faults ? 0 : mean_of_lowest(own, count);
    if (lowest < least_reads) {
        return {};
    }
    const double depth = depth_ratio(own, others);
    const double excess = lowest - 4 * depth * mean_of_lowest(others, count);
    if (!(excess >= least_reads * std::max(depth, 1.0))) {
        return {};
    }
    // A library whose lowest counts are near its highest has no genes that are off, and so cannot show a background.
    auto scratch = own;
    if (2 * lowest > quantile_in_place(scratch, 0.9)) {
        return {};
    }
    scratch = others;
    const double silent = select_in_place(scratch, count - 1);
    std::vector<double> gained;
    for (std::size_t g = 0; g < own.size(); ++g) {
        if (others[g] <= silent) {
            gained.push_back(own[g] - depth * others[g]);
        }
    }
    const double typical = std::max(median_in_place(gained), excess);
    constexpr double ninth_decile = 1.2816;  // Of the standard normal.
    const double high = std::max(quantile_in_place(gained, 0.9), typical);
    return {.reads = typical, .log_sd = std::log(high / typical) / ninth_decile, .depth = depth};
}

}  // namespace nof1
