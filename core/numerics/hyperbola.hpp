#pragma once

#include <optional>
#include <span>

#include "core/numerics/smooth.hpp"

namespace nof1 {

/// The trend of dispersion against mean count in DESeq and DESeq2.
struct Hyperbola {
    double floor = 0.1;
    double excess = 1;
    bool converged = false;

    [[nodiscard]] double operator()(double mean) const { return floor + excess / mean; }
};

/// Gamma regression of dispersion y on 1 / x, repeated without the outliers; nothing when a coefficient is not
/// positive or not determined. Its loose stopping rules are the originals', since results depend on them.
/// `strict` demands, as DESeq2 does, that the last regression settled too.
[[nodiscard]] std::optional<Hyperbola> fit_hyperbola(std::span<const Observation> genes, bool strict);

}  // namespace nof1
