#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/counts/profiles.hpp"
#include "core/methods/result.hpp"

namespace nof1::deseq {

/// Where DESeq and DESeq2 both begin: counts rounded to whole numbers, and the samples' size factors.
struct Scaled {
    Profiles profiles;
    std::vector<double> factors;
};

/// Adds a note to `result` when the method called `name` had to round.
[[nodiscard]] Scaled scale(const Counts& counts, const std::string& name, MethodResult& result);

/// A gene's counts over their size factors, summarised.
struct Moments {
    double mean = 0;
    double variance = 0;
    double shot_noise = 0;  ///< The part of the variance that counting alone explains, per unit of mean.

    Moments(std::span<const double> counts, std::span<const double> factors);

    /// The dispersion by the method of moments. It may be negative, and is missing for a gene with no reads.
    [[nodiscard]] double dispersion() const { return (variance - shot_noise * mean) / (mean * mean); }
};

[[nodiscard]] double scaled_mean(std::span<const double> counts, std::span<const double> factors);

/// Tells the user that the method called `name` fell back on a local trend.
void note_local_trend(const std::string& name, MethodResult& result);

}  // namespace nof1::deseq
