#include "core/assay/technical.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <span>
#include <stdexcept>

#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

/// Lanes have a biological coefficient of variation (BCV) of 0, and libraries of one RNA about 0.01. The closest
/// biological replicates that we found, of yeast, have 0.027.
constexpr double technical_bcv = 0.022;
constexpr double technical_variance = 2 * technical_bcv * technical_bcv;

void check_lengths(const Counts& counts) {
    if (counts.empty() || std::ranges::any_of(counts, [&](const Sample& s) { return s.size() != counts[0].size(); })) {
        throw std::invalid_argument("Finding lanes needs one or more samples over the same genes.");
    }
}

/// How two samples' ratios vary beyond sampling.
struct Excess {
    double variance = 0;
    double error = 0;  ///< Its standard error.
    double index = 0;  ///< The mean squared ratio over its sampling variance: 1 for lanes, and 0 for copies.
};

Excess excess(std::span<const double> a, std::span<const double> b, double depth_ratio) {
    const double share = depth_ratio / (1 + depth_ratio);
    Excess sums;
    double weights = 0;
    for (std::size_t g = 0; g < a.size(); ++g) {
        const double sampling = 1 / ((a[g] + b[g] + 1) * share * (1 - share));
        const double ratio = (b[g] - share * (a[g] + b[g])) * sampling;
        const double allowed = sampling + technical_variance;
        // Held to five standard deviations, since a few genes such as rRNA differ between any two libraries.
        const double square = std::min(ratio * ratio, 25 * allowed);
        weights += 1 / (allowed * allowed);
        sums.variance += (square - sampling) / (allowed * allowed);
        sums.index += square / sampling;
    }
    return {sums.variance / weights, std::sqrt(2 / weights), sums.index / static_cast<double>(a.size())};
}

bool are_technical(std::span<const double> a, std::span<const double> b, double depth_ratio) {
    // Nearly every pair of samples is told apart by its first few genes, which keeps a large cohort quick.
    constexpr std::size_t first = 32;
    const Excess rough = excess(a.first(first), b.first(first), depth_ratio);
    if (!(rough.variance < 3 * (technical_variance + rough.error))) {
        return false;
    }
    const Excess whole = excess(a, b, depth_ratio);
    return whole.index > 0.5 && std::max(whole.variance, 0.0) + 2 * whole.error < technical_variance;
}

}  // namespace

std::vector<std::uint32_t> best_expressed(const Counts& counts) {
    check_lengths(counts);
    std::vector<double> minus_reads(counts.front().size());
    for (const auto& sample : counts) {
        std::ranges::transform(minus_reads, sample, minus_reads.begin(), std::minus{});
    }
    auto genes = ascending_order(minus_reads);
    genes.resize(std::min<std::size_t>(2000, std::ranges::count_if(minus_reads, [](double sum) { return sum < 0; })));
    return genes;
}

std::vector<std::uint32_t> same_libraries(const Counts& counts) {
    check_lengths(counts);
    std::vector<std::uint32_t> library(counts.size());
    std::iota(library.begin(), library.end(), 0U);
    if (counts.front().size() < 200) {  // So few genes could agree by chance.
        return library;
    }
    // Square roots keep a few huge genes from setting the depth.
    std::vector<double> depths(counts.size());
    std::ranges::transform(counts, depths.begin(), [](const Sample& sample) {
        return std::pow(std::transform_reduce(sample.begin(), sample.end(), 0.0, std::plus{},
                                              [](double count) { return std::sqrt(count); }),
                        2);
    });
    for (std::size_t j = 1; j < counts.size(); ++j) {
        for (std::size_t i = 0; i < j; ++i) {
            if (library[i] != library[j] && are_technical(counts[i], counts[j], depths[j] / depths[i])) {
                std::ranges::replace(library, std::uint32_t{library[j]}, std::uint32_t{library[i]});
            }
        }
    }
    return library;
}

}  // namespace nof1
