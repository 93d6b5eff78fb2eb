#pragma once

// Two doubles at a time, as WebAssembly's SIMD holds them, with the logarithm and exponential that hot loops need.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace nof1 {

using Lanes = double __attribute__((vector_size(16)));

[[nodiscard]] constexpr Lanes both(double value) { return Lanes{value, value}; }
[[nodiscard]] constexpr double lane_sum(Lanes values) { return values[0] + values[1]; }

/// The values at `first` and after it; past the end, the second lane holds `filler`.
[[nodiscard]] inline Lanes load_lanes(std::span<const double> values, std::size_t first, double filler) {
    return Lanes{values[first], first + 1 < values.size() ? values[first + 1] : filler};
}

/// 1 in each lane that holds one of `size` values, when they are loaded from `first`.
[[nodiscard]] inline Lanes present_lanes(std::size_t first, std::size_t size) {
    return Lanes{1, first + 1 < size ? 1.0 : 0.0};
}

namespace lanes {

using Bits = std::uint64_t __attribute__((vector_size(16)));

/// Defined in another file so that they are not inlined: V8 loads a vector from memory much faster than it builds a
/// literal one.
struct Constants {
    Bits half_exponent, exponent_mask, exponent_bias;
    Lanes ln2, log2e, rounder, ln2_high, ln2_low, lowest_power;
    std::array<Lanes, 10> atanh_series;
    std::array<Lanes, 13> exp_series;
    Lanes one, half;
    std::array<Lanes, 6> stirling_series, digamma_series;
};
extern const Constants constants;

}  // namespace lanes

/// ln(top / bottom) for positive normal numbers. Given their `difference` without rounding, it is accurate to a few
/// units in the last place however close they are.
[[nodiscard]] inline Lanes log_quotient(Lanes top, Lanes bottom, Lanes difference) {
    using lanes::Bits;
    const auto& k = lanes::constants;
    // Scale the bottom by the power of two that brings it nearest the top; then ln q = 2 atanh((q - 1) / (q + 1)).
    const Bits gap = (std::bit_cast<Bits>(top) - std::bit_cast<Bits>(bottom) + k.half_exponent) & k.exponent_mask;
    const auto scaled = std::bit_cast<Lanes>(std::bit_cast<Bits>(bottom) + gap);
    const Lanes power = std::bit_cast<Lanes>((gap >> 52U) ^ k.exponent_bias) - std::bit_cast<Lanes>(k.exponent_bias);
    const Lanes s = (scaled == bottom ? difference : top - scaled) / (top + scaled);
    const Lanes s2 = s * s;
    const Lanes s4 = s2 * s2;
    const Lanes s8 = s4 * s4;
    const auto& c = k.atanh_series;
    const Lanes low = (c[0] + c[1] * s2) + (c[2] + c[3] * s2) * s4;
    const Lanes high = (c[4] + c[5] * s2) + (c[6] + c[7] * s2) * s4 + (c[8] + c[9] * s2) * s8;
    return power * k.ln2 + s * (low + high * s8);
}

[[nodiscard]] inline Lanes log_quotient(Lanes top, Lanes bottom) { return log_quotient(top, bottom, top - bottom); }

/// e to the power x, for x below 700. It levels off at 1e-304 instead of underflowing.
[[nodiscard]] inline Lanes exponential(Lanes x) {
    using lanes::Bits;
    const auto& k = lanes::constants;
    x = x < k.lowest_power ? k.lowest_power : x;
    const Lanes rounded = x * k.log2e + k.rounder;
    const Lanes power = rounded - k.rounder;
    const Lanes r = x - power * k.ln2_high - power * k.ln2_low;
    const Lanes r2 = r * r;
    const Lanes r4 = r2 * r2;
    const auto& c = k.exp_series;
    const auto four = [&](std::size_t i) { return (c[i] + c[i + 1] * r) + (c[i + 2] + c[i + 3] * r) * r2; };
    const Lanes series = four(0) + (four(4) + (four(8) + c[12] * r4) * r4) * r4;
    return std::bit_cast<Lanes>(std::bit_cast<Bits>(series) + (std::bit_cast<Bits>(rounded) << 52U));
}

}  // namespace nof1
