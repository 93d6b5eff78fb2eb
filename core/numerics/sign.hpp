#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace nof1 {

/// +1 or -1, and 0 for a value that is 0 or missing.
[[nodiscard]] constexpr std::int8_t sign(double value) {
    return static_cast<std::int8_t>(static_cast<int>(value > 0) - static_cast<int>(value < 0));
}

[[nodiscard]] inline std::vector<std::int8_t> signs(std::span<const double> values) {
    std::vector<std::int8_t> result(values.size());
    std::ranges::transform(values, result.begin(), sign);
    return result;
}

}  // namespace nof1
