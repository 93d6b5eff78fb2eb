#pragma once

#include <span>
#include <vector>

namespace nof1::noiseq {

/// A Gaussian kernel estimate of the density of `sample`, at the points `at`. All of both lie from `low` to `high`.
/// The bandwidth is 1.5 times Silverman's, and the grids are those of R's `density` with 5,000 points.
[[nodiscard]] std::vector<double> density(std::vector<double> sample, double low, double high,
                                          std::span<const double> at);

}  // namespace nof1::noiseq
