#include "core/numerics/lanes.hpp"

#include <numbers>

namespace nof1::lanes {
namespace {

constexpr Bits both_bits(std::uint64_t bits) { return Bits{bits, bits}; }

template <std::size_t Size>
constexpr std::array<Lanes, Size> series(auto coefficient) {
    std::array<Lanes, Size> terms{};
    for (std::size_t i = 0; i < Size; ++i) {
        terms[i] = both(coefficient(static_cast<int>(i)));
    }
    return terms;
}

constexpr double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

constexpr std::array even_bernoulli{1.0 / 6, -1.0 / 30, 1.0 / 42, -1.0 / 30, 5.0 / 66, -691.0 / 2730};

}  // namespace

constinit const Constants constants{
    .half_exponent = both_bits(std::uint64_t{1} << 51U),
    .exponent_mask = both_bits(std::uint64_t{0xFFF} << 52U),
    // The low bits of 2^52 + 2048 hold a signed twelve-bit integer, which saves a conversion that SIMD lacks.
    .exponent_bias = both_bits(std::bit_cast<std::uint64_t>(0x1p52 + 2048)),
    .ln2 = both(std::numbers::ln2),
    .log2e = both(std::numbers::log2e),
    .rounder = both(0x1.8p52),
    .ln2_high = both(0x1.62e42feep-1),  // NOLINT(modernize-use-std-numbers): its multiples must be exact.
    .ln2_low = both(0x1.a39ef35793c76p-33),
    .lowest_power = both(-700),
    .atanh_series = series<10>([](int i) { return 2.0 / (2 * i + 1); }),
    .exp_series = series<13>([](int i) { return 1 / factorial(i); }),
    .one = both(1),
    .half = both(0.5),
    .stirling_series = series<6>([](int i) { return even_bernoulli[i] / ((2 * i + 2) * (2 * i + 1)); }),
    .digamma_series = series<6>([](int i) { return even_bernoulli[i] / (2 * i + 2); }),
};

}  // namespace nof1::lanes
