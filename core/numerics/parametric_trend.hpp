#pragma once

#include <optional>
#include <span>

#include "core/numerics/smooth.hpp"

namespace nof1 {

/// The trend of dispersion against mean count in DESeq and DESeq2, with `fitType = "parametric"`. The defaults are
/// where the fit starts.
struct ParametricTrend {
    double asymptotic = 0.1;   ///< `asymptDisp`: the dispersion at high counts.
    double extra_poisson = 1;  ///< `extraPois`: what is added to it at a mean of one read.
    bool converged = false;

    [[nodiscard]] double operator()(double mean) const { return asymptotic + extra_poisson / mean; }
};

/// Gamma regression of dispersion y on 1 / x, repeated without the outliers; nothing when a coefficient is not
/// positive or not determined. Its loose stopping rules are the originals', since results depend on them.
/// `strict` demands, as DESeq2 does, that the last regression settled too.
[[nodiscard]] std::optional<ParametricTrend> fit_parametric_trend(std::span<const Observation> genes, bool strict);

}  // namespace nof1
