#pragma once

#include <bit>
#include <cstdint>
#include <numbers>

namespace nof1 {

/// exp(-x) for x from 0, within 1e-15 relative, and held at exp(-700) beyond. It has no branch, table or call, so loops
/// over it vectorise, which those over std::exp and Eigen's exp do not in WebAssembly.
[[nodiscard]] inline double decay(double x) {
    constexpr double ln2_high = 0x1.62e42feep-1;
    constexpr double ln2_low = 0x1.a39ef35793c76p-33;
    constexpr double rounder = 0x1.8p52 + 1023;  // Adding it leaves the biased exponent of 2^k in the low bits.
    const double held = 700 < x ? 700 : x;
    const double rounded = rounder - held * std::numbers::log2e;
    const double k = rounded - rounder;
    const double r = -(held + k * ln2_high) - k * ln2_low;
    // The [6/6] Padé approximant, on |r| up to ln(2)/2.
    const double r2 = r * r;
    const double even = 665280 + r2 * (75600 + r2 * (840 + r2));
    const double odd = r * (332640 + r2 * (10080 + r2 * 42));
    return (even + odd) / (even - odd) * std::bit_cast<double>(std::bit_cast<std::uint64_t>(rounded) << 52U);
}

}  // namespace nof1
