#pragma once

// Local quadratic regression (Loader 1999, Local Regression and Likelihood), fitted at a few knots.

#include <array>
#include <cmath>
#include <span>
#include <vector>

namespace nof1 {

struct Knot {
    double x = 0;
    double value = 0;
    double slope = 0;
};

/// Hermite cubics between ascending knots, and a parabola of quadratic coefficient `bend` beyond either end.
struct Spline {
    std::vector<Knot> knots;
    double bend = 0;

    [[nodiscard]] double operator()(double x) const;
};

[[nodiscard]] inline double tricube(double u) {
    const double rest = 1 - std::abs(u * u * u);
    return rest > 0 ? rest * rest * rest : 0;
}

struct Observation {
    double x = 0;
    double y = 0;
    double weight = 1;
};

/// Coefficients of 1, x and x².
using Quadratic = std::array<double, 3>;

/// Fits a quadratic to weighted observations.
/// @throws std::runtime_error when they do not determine one.
using Criterion = Quadratic (*)(std::span<const Observation>);

[[nodiscard]] Quadratic least_squares(std::span<const Observation> observations);

/// Gamma regression with a log link: the quadratic is the logarithm of the mean of y, which may be zero.
[[nodiscard]] Quadratic gamma_likelihood(std::span<const Observation> observations);

/// The distance from `x` to its `neighbours`-th nearest observation.
[[nodiscard]] double bandwidth(std::span<const Observation> observations, double x, std::size_t neighbours);

/// The fit at `x`, with tricube weights that vanish at the distance `reach`.
[[nodiscard]] Knot fit_locally(std::span<const Observation> observations, Criterion criterion, double x, double reach);

/// The smoother of R's locfit at its defaults: 70% of the observations in each fit, and knots placed by bisection.
[[nodiscard]] Spline smooth(std::span<const Observation> observations, Criterion criterion);

}  // namespace nof1
