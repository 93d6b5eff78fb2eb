#pragma once

namespace nof1 {

/// The point that has, under the gamma distribution of shape `to`, the tail probability that `x` has under shape
/// `from`. Both scales are 1. Accurate to 5e-10 of the larger of the result and 1.
[[nodiscard]] double match_gamma_quantile(double x, double from, double to);

}  // namespace nof1
