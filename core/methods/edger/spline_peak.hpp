#pragma once

#include <array>

namespace nof1::edger {

/// A function's values at 0, 1, ..., 10.
using SplinePoints = std::array<double, 11>;

/// Where the cubic spline through the points (with the ends of Forsythe, Malcolm and Moler) is highest, in the two
/// intervals beside the highest point. It corresponds to edgeR's `maximizeInterpolant`.
[[nodiscard]] double spline_peak(const SplinePoints& y);

}  // namespace nof1::edger
