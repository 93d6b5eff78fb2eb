#pragma once

#include <cmath>
#include <numbers>

namespace nof1 {

/// The standard normal's lower tail, accurate far into that tail.
[[nodiscard]] inline double normal_cdf(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

[[nodiscard]] inline double normal_density(double z) {
    return std::numbers::inv_sqrtpi / std::numbers::sqrt2 * std::exp(-z * z / 2);
}

/// The inverse of `normal_cdf`: infinite at 0 and 1, and missing outside them.
[[nodiscard]] double normal_quantile(double p);

/// The chance of a standard normal further from 0 than `z`.
[[nodiscard]] inline double two_sided_p(double z) { return 2 * normal_cdf(-std::abs(z)); }

}  // namespace nof1
