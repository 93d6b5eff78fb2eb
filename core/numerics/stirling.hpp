#pragma once

// The log-gamma and digamma functions less their leading terms. Likelihoods written with these and with logarithms of
// quotients keep their precision at any depth, where differences of log-gammas would cancel.

#include <cmath>

#include "core/numerics/lanes.hpp"

namespace nof1 {

inline constexpr double log_root_two_pi = 0.91893853320467274178;

/// From here up, the two series below are good to 1e-13.
inline constexpr double stirling_threshold = 8;

namespace lanes {

[[nodiscard]] inline Lanes quintic(const std::array<Lanes, 6>& c, Lanes x) {
    const Lanes x2 = x * x;
    return (c[0] + c[1] * x) + ((c[2] + c[3] * x) + (c[4] + c[5] * x) * x2) * x2;
}

/// Reaches the series from any positive x by the recurrence of Γ. Out of line, to keep hot loops small.
[[nodiscard]] Lanes shifted_stirling_remainder(Lanes x);

}  // namespace lanes

/// ln Γ(x) - (x - 1/2) ln x + x - ln √(2π), given 1/x for an x past the threshold.
[[nodiscard]] inline Lanes stirling_series(Lanes inverse) {
    return inverse * lanes::quintic(lanes::constants.stirling_series, inverse * inverse);
}

/// ln x - ψ(x), given 1/x for an x past the threshold.
[[nodiscard]] inline Lanes digamma_series(Lanes inverse) {
    const auto& k = lanes::constants;
    return inverse * (k.half + inverse * lanes::quintic(k.digamma_series, inverse * inverse));
}

/// What `stirling_series` gives, for any positive x.
[[nodiscard, gnu::always_inline]] inline Lanes stirling_remainder(Lanes x) {
    const bool large = x[0] >= stirling_threshold && x[1] >= stirling_threshold;
    return large ? stirling_series(lanes::constants.one / x) : lanes::shifted_stirling_remainder(x);
}

/// What `digamma_series` gives, for any positive x.
[[nodiscard]] inline Lanes digamma_remainder(Lanes x) {
    const auto& k = lanes::constants;
    if (x[0] >= stirling_threshold && x[1] >= stirling_threshold) {
        return digamma_series(k.one / x);
    }
    const Lanes ends = x * (x + 7);
    const Lanes steps = (2 * ends + 6) / (ends * (ends + 6)) + (2 * ends + 22) / ((ends + 10) * (ends + 12));
    return digamma_series(k.one / (x + 8)) - log_quotient(x + 8, x, both(8)) + (2 * x + 7) * steps;
}

[[nodiscard]] inline double stirling_remainder(double x) { return stirling_remainder(both(x))[0]; }

}  // namespace nof1
