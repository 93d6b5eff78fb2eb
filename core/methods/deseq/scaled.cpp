#include "core/methods/deseq/scaled.hpp"

#include <algorithm>
#include <cmath>

#include "core/assay/normalise.hpp"

namespace nof1::deseq {

Scaled scale(const Counts& counts) {
    const auto round = [](double count) { return std::nearbyint(count); };
    const auto is_whole = [&](const Sample& sample) { return std::ranges::equal(sample, sample, {}, round); };
    if (std::ranges::all_of(counts, is_whole)) {
        return {DistinctRows(counts), size_factors(counts)};
    }
    Counts whole = counts;
    for (auto& sample : whole) {
        std::ranges::transform(sample, sample.begin(), round);
    }
    return {DistinctRows(whole), size_factors(whole), true};
}

double scaled_mean(std::span<const double> counts, std::span<const double> factors) {
    double sum = 0;
    for (std::size_t j = 0; j < counts.size(); ++j) {
        sum += counts[j] / factors[j];
    }
    return sum / static_cast<double>(counts.size());
}

Moments::Moments(std::span<const double> counts, std::span<const double> factors) : mean(scaled_mean(counts, factors)) {
    for (std::size_t j = 0; j < counts.size(); ++j) {
        const double deviation = counts[j] / factors[j] - mean;
        variance += deviation * deviation;
        shot_noise += 1 / factors[j];
    }
    variance /= static_cast<double>(counts.size() - 1);
    shot_noise /= static_cast<double>(counts.size());
}

}  // namespace nof1::deseq
