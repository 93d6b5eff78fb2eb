#pragma once

#include <limits>

namespace nof1 {

/// A value that does not exist, written NA in tables.
inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

}  // namespace nof1
