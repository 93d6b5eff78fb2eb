#pragma once

namespace nof1 {

/// The point that has, under the gamma distribution of shape `to`, the tail probability that `x` has under shape
/// `from`. Both scales are 1. Accurate to 5e-10 of the larger of the result and 1.
/// Boost's `gamma_p` and its inverse would make edgeR two to three times slower, and they underflow in far tails.
[[nodiscard]] double match_gamma_quantile(double x, double from, double to);

}  // namespace nof1
