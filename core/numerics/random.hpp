#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

namespace nof1 {

/// Seeded random numbers. The standard library's distributions and shuffle differ between implementations; these draw
/// the same stream natively and in WebAssembly.
class Random {
  public:
    using result_type = std::uint64_t;

    explicit Random(std::uint64_t seed) : state_(seed) {}

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }

    /// 64 random bits, by SplitMix64 (Steele, Lea and Flood 2014).
    result_type operator()() {
        state_ += 0x9E3779B97F4A7C15U;
        std::uint64_t bits = (state_ ^ (state_ >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// A whole number from 0 to n - 1, for n from 1 to 2^32 - 1. Uneven by less than n in 2^64.
    std::size_t below(std::size_t n) {
        const std::uint64_t bits = (*this)();
        const std::uint64_t carry = ((bits & 0xFFFFFFFFU) * n) >> 32U;
        return static_cast<std::size_t>(((bits >> 32U) * n + carry) >> 32U);
    }

    /// From 0 up to, but not including, 1.
    double uniform() { return static_cast<double>(static_cast<std::int64_t>((*this)() >> 11U)) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }

    /// Moves a uniform random choice of `count` items to the front, in random order, and returns it.
    template <typename T>
    std::span<T> choose(std::span<T> items, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            std::swap(items[i], items[i + below(items.size() - i)]);
        }
        return items.first(count);
    }

    template <typename T>
    void shuffle(std::span<T> items) {
        choose(items, items.size());
    }

    double normal();
    double gamma(double shape);  ///< With scale 1.

    /// Counts are whole doubles. Neither draw takes longer as they grow.
    double poisson(double mean);
    double binomial(double trials, double chance);

  private:
    std::uint64_t state_;
};

}  // namespace nof1
