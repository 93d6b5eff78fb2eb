#include <gmock/gmock.h>

#include <cmath>
#include <stdexcept>
#include <vector>

#include "core/methods/deseq/bias.hpp"
#include "core/methods/deseq2/likelihood.hpp"
#include "core/methods/edger/equalise.hpp"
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

TEST(Rate, SolvesItsEquationAtAnyImbalance) {
    Draws draws(2);
    for (int i = 0; i < 1000; ++i) {
        const std::vector counts{draws.scale(0.1, 1e9), 0.0, draws.scale(0.1, 1e3)};
        const std::vector sizes{draws.scale(1e3, 1e9), draws.scale(1e3, 1e9), draws.scale(1e3, 1e9)};
        const double dispersion = draws.scale(1e-6, 100);
        const auto score = [&](double rate) {
            double sum = 0;
            for (std::size_t j = 0; j < counts.size(); ++j) {
                sum += (counts[j] - rate * sizes[j]) / (1 + dispersion * rate * sizes[j]);
            }
            return sum;
        };
        const double rate = edger::fit_rate(counts, sizes, dispersion);
        EXPECT_GT(score(rate * (1 - 1e-9)), 0);
        EXPECT_LT(score(rate * (1 + 1e-9)), 0);
    }
}

TEST(BiasCorrection, ActsOnFewSamplesOnly) {
    EXPECT_NEAR(deseq::BiasCorrection(2)(1), 1.98, 0.01);
    EXPECT_NEAR(deseq::BiasCorrection(2)(2), 18.3, 0.05);
    EXPECT_EQ(deseq::BiasCorrection(2)(-0.5), -0.5);
    EXPECT_GT(deseq::BiasCorrection(15)(1), 1);
    EXPECT_EQ(deseq::BiasCorrection(16)(1), 1);
}

TEST(Likelihood, MatchesItsPlainFormulaAndItsOwnDifferences) {
    const std::vector<double> counts{0, 1, 7, 8, 300};
    const std::vector<double> factors{0.01, 1, 2, 0.5, 3};
    deseq2::Likelihood likelihood;
    likelihood.add_group(counts, factors, 20);
    for (const double place : {-7.0, -2.1, -2.0, 0.0, 6.0}) {
        const double r = std::exp(-place);
        double expected = 0;
        double weights = 0;
        for (std::size_t j = 0; j < counts.size(); ++j) {
            const double mean = std::max(20 * factors[j], 0.5);
            expected +=
                std::lgamma(counts[j] + r) - std::lgamma(r) - counts[j] * std::log(mean + r) - r * std::log1p(mean / r);
            weights += mean / (1 + mean / r);
        }
        EXPECT_NEAR(likelihood(place).value, expected - std::log(weights) / 2, 1e-10);
        EXPECT_NEAR(likelihood(place).slope, (likelihood(place + 1e-5).value - likelihood(place - 1e-5).value) / 2e-5,
                    1e-6);
    }
}

}  // namespace
}  // namespace nof1
