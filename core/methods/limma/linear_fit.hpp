#pragma once

#include <span>
#include <vector>

#include "core/numerics/least_squares.hpp"
#include "core/numerics/missing.hpp"

namespace nof1::limma {

/// One gene's regression.
struct GeneFit {
    double change = missing;  ///< The tested coefficient; missing when the observed samples cannot give it.
    double unscaled_variance = missing;
    double variance = 0;  ///< Of the residuals; 0 when they have no degrees of freedom.
    double freedom = 0;
    double mean = missing;  ///< Of the observed values, unweighted; missing when there are none.
};

/// Fits one gene after another to the same design, as `lmFit` does.
class LinearFit {
  public:
    explicit LinearFit(const BlockedDesign& design);

    /// Missing values are left out.
    [[nodiscard]] GeneFit operator()(std::span<const double> values);
    [[nodiscard]] GeneFit operator()(std::span<const double> values, std::span<const double> weights);

    /// Those of the last gene.
    [[nodiscard]] std::span<const double> fitted() const { return fitted_; }

  private:
    GeneFit solve(LeastSquares& solver, std::span<const double> values, std::span<const double> weights);

    LeastSquares unweighted_, weighted_;
    std::vector<double> ones_, observed_, products_, fitted_;
    std::size_t tested_;
};

}  // namespace nof1::limma
