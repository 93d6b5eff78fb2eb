#include "core/methods/edger/spline_peak.hpp"

#include <algorithm>
#include <cmath>

namespace nof1::edger {
namespace {

constexpr std::size_t last = SplinePoints{}.size() - 1;

/// The reciprocal pivots of the tridiagonal system, once the two end conditions are substituted into it.
constexpr SplinePoints pivots = [] {
    SplinePoints inverse{};
    for (std::size_t i = 1; i < last; ++i) {
        inverse[i] = 1 / ((i == 1 || i == last - 1 ? 5 : 4) - inverse[i - 1]);
    }
    return inverse;
}();

SplinePoints second_derivatives(const SplinePoints& y) {
    const auto third_difference = [&y](std::size_t i) { return y[i + 3] - 3 * y[i + 2] + 3 * y[i + 1] - y[i]; };
    SplinePoints bend{};
    for (std::size_t i = 1; i < last; ++i) {
        bend[i] = 6 * (y[i - 1] - 2 * y[i] + y[i + 1]);
    }
    bend[1] += third_difference(0);
    bend[last - 1] -= third_difference(last - 3);
    for (std::size_t i = 2; i < last; ++i) {
        bend[i] -= bend[i - 1] * pivots[i - 1];
    }
    for (std::size_t i = last - 1; i > 0; --i) {
        bend[i] = (bend[i] - bend[i + 1]) * pivots[i];
    }
    bend[0] = bend[1] - third_difference(0);
    bend[last] = bend[last - 1] + third_difference(last - 3);
    return bend;
}

}  // namespace

double spline_peak(const SplinePoints& y) {
    const auto bend = second_derivatives(y);
    const auto top = static_cast<std::size_t>(std::ranges::max_element(y) - y.begin());
    auto place = static_cast<double>(top);
    double height = y[top];
    for (std::size_t i = std::max<std::size_t>(top, 1) - 1; i <= std::min(top, last - 1); ++i) {
        const double linear = y[i + 1] - y[i] - (2 * bend[i] + bend[i + 1]) / 6;
        const double square = bend[i] / 2;
        const double cube = (bend[i + 1] - bend[i]) / 6;
        const double root = std::sqrt(square * square - 3 * cube * linear);
        const double u = square < 0 ? linear / (root - square) : -(square + root) / (3 * cube);
        const double value = y[i] + u * (linear + u * (square + u * cube));
        if (u > 0 && u < 1 && value > height) {
            place = static_cast<double>(i) + u;
            height = value;
        }
    }
    return place;
}

}  // namespace nof1::edger
