#pragma once

// The rules by which DESeq2 fits a negative binomial regression, by iteratively reweighted least squares.

#include <algorithm>
#include <cmath>
#include <numbers>

namespace nof1::irls {

/// DESeq2's ridge penalty of 1e-6 on log2 coefficients, for natural logarithms.
inline constexpr double ridge = 1e-6 / (std::numbers::ln2 * std::numbers::ln2);

// DESeq2's stopping rules, on which the last digits of a fit depend.
inline constexpr int most_iterations = 100;
inline constexpr double largest_coefficient = 30;

/// Whether an iteration has converged. The rule is relative to -2 ln likelihood, which is the deviance plus
/// `saturated`.
[[nodiscard]] inline bool has_settled(double before, double deviance, double saturated) {
    return std::abs(deviance - before) < 1e-8 * (std::abs(deviance + saturated) + 0.1);
}

// Where the iteration fails DESeq2 turns to `optim`, and we to Newton's method.
inline constexpr int most_newton_steps = 500;
inline constexpr double last_newton_step = 1e-7;

/// The share to take of a Newton step whose longest move in ln mean is `length`. Over half a unit the curvature changes
/// by under twofold, so such a step always climbs.
[[nodiscard]] inline double newton_scale(double length) { return std::min(1.0, 0.5 / length); }

/// The tested coefficient and its standard error, in natural logarithms.
struct Wald {
    double change = 0;
    double error = 0;
};

}  // namespace nof1::irls
