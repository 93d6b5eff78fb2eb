#include <gmock/gmock.h>

#include <cmath>
#include <stdexcept>
#include <vector>

#include "core/methods/deseq/bias.hpp"
#include "core/methods/edger/spline_peak.hpp"
#include "core/numerics/brent.hpp"
#include "core/numerics/parametric_trend.hpp"
#include "core/numerics/smooth.hpp"
#include "tests/core/draws.hpp"

namespace nof1 {
namespace {

std::vector<Observation> sample(const auto& f, double low, double high) {
    Draws draws(1);
    std::vector<Observation> points(201);
    for (auto& point : points) {
        const double x = draws.scale(low, high);
        point = {x, f(x)};
    }
    return points;
}

TEST(Brent, FindsAnInnerMinimumAndStopsBesideAnEnd) {
    EXPECT_NEAR(brent_minimum([](double x) { return x - std::log(x); }, 0.01, 30, 1e-6), 1, 1e-6);
    EXPECT_NEAR(brent_minimum([](double x) { return x; }, 2, 3, 1e-6), 2, 1e-6);
}

TEST(Smooth, AParabolaIsRecoveredWithinAndBeyondTheData) {
    const auto parabola = [](double x) { return 1 - x + 0.2 * x * x; };
    const Spline direct = smooth(sample(parabola, 1, 9), least_squares);
    const Spline logged = smooth(sample([&](double x) { return std::exp(parabola(x)); }, 1, 9), gamma_likelihood);
    for (const double x : {-2.0, 1.5, 4.0, 8.7, 12.0}) {
        EXPECT_NEAR(direct(x), parabola(x), 1e-9);
        EXPECT_NEAR(logged(x), parabola(x), 1e-6);
    }
}

TEST(Smooth, TwoDistinctPositionsAreRefused) {
    auto points = sample([](double x) { return x; }, 1, 9);
    for (auto& point : points) {
        point.x = point.x > 3 ? 1 : 0;
    }
    EXPECT_THROW((void)smooth(points, least_squares), std::runtime_error);
}

TEST(ParametricTrend, IsRecoveredDespiteOutliersAndRefusedWhenRising) {
    auto points = sample([](double mean) { return 0.04 + 3 / mean; }, 1, 1e4);
    points[0].y *= 1000;
    const ParametricTrend fit = fit_parametric_trend(points, true).value_or(ParametricTrend{});
    EXPECT_TRUE(fit.converged);
    EXPECT_NEAR(fit.asymptotic, 0.04, 1e-9);
    EXPECT_NEAR(fit.extra_poisson, 3, 1e-9);
    EXPECT_FALSE(fit_parametric_trend(sample([](double mean) { return 0.2 - 1 / mean; }, 10, 1e4), false));
    EXPECT_FALSE(fit_parametric_trend({}, false));
}

TEST(ParametricTrend, SolvesTheScalarEquationsOfAGammaRegression) {
    Draws draws(3);
    const auto points = sample([&](double mean) { return (0.04 + 3 / mean) * draws.scale(0.5, 2); }, 1, 1e4);
    const ParametricTrend fit = fit_parametric_trend(points, true).value_or(ParametricTrend{});
    double size = 0;
    double score = 0;
    double slope_size = 0;
    double slope_score = 0;
    for (const auto& [mean, dispersion, weight] : points) {
        const double residual = (dispersion - fit(mean)) / (fit(mean) * fit(mean));
        score += residual;
        size += std::abs(residual);
        slope_score += residual / mean;
        slope_size += std::abs(residual) / mean;
    }
    EXPECT_NEAR(score / size, 0, 1e-6);
    EXPECT_NEAR(slope_score / slope_size, 0, 1e-6);
}

TEST(SplinePeak, IsExactForACubicAndStaysAtAnEnd) {
    edger::SplinePoints cubic{};
    edger::SplinePoints rising{};
    for (std::size_t i = 0; i < cubic.size(); ++i) {
        const double x = static_cast<double>(i) - 0.7;
        cubic[i] = x * x * (0.05 * x - 1);
        rising[i] = x;
    }
    EXPECT_NEAR(edger::spline_peak(cubic), 0.7, 1e-12);
    EXPECT_EQ(edger::spline_peak(rising), 10);
}

TEST(BiasCorrection, ActsOnFewSamplesOnly) {
    EXPECT_NEAR(deseq::BiasCorrection(2)(1), 1.98, 0.01);
    EXPECT_NEAR(deseq::BiasCorrection(2)(2), 18.3, 0.05);
    EXPECT_EQ(deseq::BiasCorrection(2)(-0.5), -0.5);
    EXPECT_GT(deseq::BiasCorrection(15)(1), 1);
    EXPECT_EQ(deseq::BiasCorrection(16)(1), 1);
}

}  // namespace
}  // namespace nof1
