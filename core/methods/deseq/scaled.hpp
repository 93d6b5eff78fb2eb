#pragma once

#include <span>
#include <vector>

#include "core/assay/distinct_rows.hpp"

namespace nof1::deseq {

/// Where DESeq and DESeq2 both begin: counts rounded to whole numbers, and the samples' size factors.
struct Scaled {
    DistinctRows rows;
    std::vector<double> factors;
    bool rounded = false;  ///< Whether any count had a fraction.
};

[[nodiscard]] Scaled scale(const Counts& counts);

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

}  // namespace nof1::deseq
