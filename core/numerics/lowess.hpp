#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace nof1 {

/// Straight lines between points of rising x, and level beyond the ends: R's `approxfun(rule = 2)`.
struct Polyline {
    std::vector<double> x, y;

    [[nodiscard]] double operator()(double at) const;
};

/// Cleveland's (1979) robust local lines, as from R's `lowess`: each is fitted to this many `neighbours`, and only at
/// points a hundredth of the range apart. `x` must be in ascending order.
[[nodiscard]] Polyline lowess(std::span<const double> x, std::span<const double> y, std::size_t neighbours);

}  // namespace nof1
