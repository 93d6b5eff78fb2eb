#pragma once

#include <cmath>
#include <cstdint>
#include <random>

namespace nof1 {

/// Seeded test inputs that are the same with every standard library.
class Draws {
  public:
    explicit Draws(std::uint64_t seed) : engine_(seed) {}

    [[nodiscard]] double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
    }

    /// Uniform in the logarithm.
    [[nodiscard]] double scale(double low, double high) { return std::exp(between(std::log(low), std::log(high))); }

  private:
    std::mt19937_64 engine_;
};

}  // namespace nof1
