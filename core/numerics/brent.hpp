#pragma once

#include <functional>

namespace nof1 {

/// A local minimum between `low` and `high`, by golden sections and parabolic steps (Brent 1973, chapter 5).
/// It corresponds to R's `optimize`.
[[nodiscard]] double brent_minimum(const std::function<double(double)>& f, double low, double high, double tolerance);

}  // namespace nof1
