#pragma once

#include <vector>

#include "core/methods/adaptive/ratios.hpp"

namespace nof1::adaptive {

/// The smallest biological variance of a log ratio: that of a BCV of 0.12, as in well-behaved cultures.
inline constexpr double noise_floor = 2 * 0.12 * 0.12;

struct Fit {
    std::vector<double> lfsr;  ///< The chance that a gene is noise, or that its sign is wrong.
    std::vector<double> mean;  ///< The posterior of its natural log ratio.
    std::vector<double> sd;
    double centre = 0;  ///< The biological variance of the central log ratios, at a typical well-measured gene.
};

/// Empirical Bayes over seven kinds of noise and five sizes of effect. Each of three passes measures the "centre",
/// the biological variance of the genes that look unchanged, and then fits the shares of the effects against it.
[[nodiscard]] Fit fit(const Ratios& ratios, const NoiseModel& model);

}  // namespace nof1::adaptive
