#include "core/methods/deseq/scaled.hpp"

#include <algorithm>
#include <cmath>

#include "core/counts/normalise.hpp"

namespace nof1::deseq {

Scaled scale(const Counts& counts, const std::string& name, MethodResult& result) {
    const auto round = [](double count) { return std::nearbyint(count); };
    const auto is_whole = [&](const Sample& sample) { return std::ranges::equal(sample, sample, {}, round); };
    if (std::ranges::all_of(counts, is_whole)) {
        return {Profiles(counts), size_factors(counts)};
    }
    result.notes.push_back(name + " needs whole numbers, so the counts were rounded for it.");
    Counts whole = counts;
    for (auto& sample : whole) {
        std::ranges::transform(sample, sample.begin(), round);
    }
    return {Profiles(whole), size_factors(whole)};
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

void note_local_trend(const std::string& name, MethodResult& result) {
    result.notes.push_back(name +
                           "'s usual curve of variation against count did not fit, so it used a flexible local curve.");
}

}  // namespace nof1::deseq
