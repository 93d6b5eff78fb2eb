#pragma once

#include <array>

namespace nof1::ideg {

/// One value for each bin of the histogram of the statistics, between locfdr's 120 breaks.
using Bins = std::array<double, 119>;

/// The counts, smoothed by Poisson regression on natural cubic splines with seven degrees of freedom.
[[nodiscard]] Bins smooth_counts(const Bins& counts);

}  // namespace nof1::ideg
