#pragma once

#include <span>
#include <vector>

#include "core/methods/limma/linear_fit.hpp"

namespace nof1::limma {

/// The scaled inverse chi-square that the genes' variances are taken to come from.
struct Prior {
    double freedom = 0;             ///< Infinite when they vary no more than sampling explains.
    std::vector<double> variances;  ///< For each gene.
};

/// By the moments of the log variances, as `fitFDist` does. With `trend`, their centre is a spline in the genes' means.
/// @throws std::runtime_error when no gene has residual degrees of freedom.
[[nodiscard]] Prior estimate_prior(std::span<const GeneFit> fits, bool trend);

}  // namespace nof1::limma
