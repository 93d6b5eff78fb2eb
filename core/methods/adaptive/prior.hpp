#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace nof1::adaptive {

inline constexpr std::size_t effect_kinds = 5;

/// One number for each size of effect, the first being none.
using ByEffect = std::array<double, effect_kinds>;

/// How common each size of effect is, as a function of expression: straight lines between 10, 100, 1,000 and 10,000
/// reads.
class Prior {
  public:
    /// Thirty EM steps from a start that favours no effect. Each entry stands for `repeats` genes, whose log10 reads
    /// are `x`.
    Prior(std::span<const double> x, std::span<const double> repeats, std::span<const ByEffect> likelihoods);

    [[nodiscard]] ByEffect at(double x) const;

  private:
    std::array<ByEffect, 4> knots_;
};

}  // namespace nof1::adaptive
