#pragma once

#include <cmath>
#include <numbers>
#include <span>

namespace nof1 {

/// The standard normal's lower tail, accurate far into that tail.
[[nodiscard]] inline double normal_cdf(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

[[nodiscard]] inline double normal_density(double z) {
    return std::numbers::inv_sqrtpi / std::numbers::sqrt2 * std::exp(-z * z / 2);
}

/// Replaces each variance v by its weight times exp(-x² / 2v) / √v: the terms of a mixture of normals about 0, without
/// their constant. The exponent is held above -300, so that a sum of them is never 0.
void weighted_normal_kernels(double x, std::span<const double> weights, std::span<double> variances);

/// The inverse of `normal_cdf`: infinite at 0 and 1, and missing outside them.
[[nodiscard]] double normal_quantile(double p);

/// The chance of a standard normal further from 0 than `z`.
[[nodiscard]] inline double two_sided_p(double z) { return 2 * normal_cdf(-std::abs(z)); }

}  // namespace nof1
