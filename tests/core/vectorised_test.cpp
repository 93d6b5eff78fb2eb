// Holds the vectorised likelihood routines to their plain scalar formulas, at odd and even lengths.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "core/numerics/cox_reid.hpp"
#include "core/numerics/negative_binomial.hpp"
#include "core/numerics/normal.hpp"
#include "tests/core/draws.hpp"

namespace nof1 {
namespace {

double log_mass(double count, double mean, double dispersion) {
    const double r = 1 / dispersion;
    return std::lgamma(count + r) - std::lgamma(r) - std::lgamma(count + 1) - r * std::log1p(mean / r) +
           (count > 0 ? count * std::log(mean / (mean + r)) : 0);
}

std::vector<double> draw(Draws& draws, std::size_t size, double low, double high) {
    std::vector<double> values(size);
    std::ranges::generate(values, [&] { return draws.scale(low, high); });
    return values;
}

TEST(NegativeBinomial, TheRateSolvesItsEquationAtAnyImbalance) {
    Draws draws(2);
    for (int i = 0; i < 1000; ++i) {
        const std::vector counts{draws.scale(0.1, 1e9), 0.0, draws.scale(0.1, 1e3)};
        const auto sizes = draw(draws, 3, 1e3, 1e9);
        const double dispersion = draws.scale(1e-6, 100);
        const auto score = [&](double rate) {
            double sum = 0;
            for (std::size_t j = 0; j < counts.size(); ++j) {
                sum += (counts[j] - rate * sizes[j]) / (1 + dispersion * rate * sizes[j]);
            }
            return sum;
        };
        const double rate = fit_rate(counts, sizes, dispersion);
        EXPECT_GT(score(rate * (1 - 1e-9)), 0);
        EXPECT_LT(score(rate * (1 + 1e-9)), 0);
    }
}

TEST(NegativeBinomial, ConditionalLikelihoodsChangeWithDispersionAsTheirFormulaDoes) {
    Draws draws(3);
    for (std::size_t trial = 0; trial < 60; ++trial) {
        const std::size_t size = 2 + trial % 3;
        const auto n = static_cast<double>(size);
        std::vector<double> means(1 + trial % 4);
        const auto counts = draw(draws, size * means.size(), 0.1, 1e3);
        const auto row = [&](std::size_t i) { return std::span(counts).subspan(i * size, size); };
        for (std::size_t i = 0; i < means.size(); ++i) {
            means[i] = std::accumulate(row(i).begin(), row(i).end(), 0.0) / n;
        }
        const auto plain = [&](std::size_t i, double dispersion) {
            double sum = -log_mass(n * means[i], n * means[i], dispersion / n);
            for (const double count : row(i)) {
                sum += log_mass(count, means[i], dispersion);
            }
            return sum;
        };
        const double dispersion = draws.scale(1e-3, 10);
        const auto here = conditional_log_likelihoods(counts, means, dispersion);
        const auto there = conditional_log_likelihoods(counts, means, 0.1);
        for (std::size_t i = 0; i < means.size(); ++i) {
            EXPECT_NEAR(here[i] - there[i], plain(i, dispersion) - plain(i, 0.1), 1e-9);
        }
    }
}

TEST(NegativeBinomial, TheSumsOfARegressionMatchTheirFormulas) {
    Draws draws(4);
    for (std::size_t trial = 0; trial < 200; ++trial) {
        auto counts = draw(draws, 1 + trial % 5, 0.2, 1e3);
        std::ranges::transform(counts, counts.begin(), [](double count) { return std::floor(count); });
        const auto factors = draw(draws, counts.size(), 0.1, 10);
        const double log_mean = draws.between(-3, 6);
        const double dispersion = draws.scale(1e-3, 10);
        IrlsSums expected;
        double misfit = 0;
        double logs = 0;
        for (std::size_t j = 0; j < counts.size(); ++j) {
            const double mean = std::max(factors[j] * std::exp(log_mean), least_fitted_mean);
            const double weight = mean / (1 + dispersion * mean);
            expected.weight += weight;
            expected.response += weight * (std::log(mean / factors[j]) + (counts[j] - mean) / mean);
            expected.deviance +=
                2 * (log_mass(counts[j], counts[j], dispersion) - log_mass(counts[j], mean, dispersion));
            misfit -= log_mass(counts[j], counts[j], dispersion);
            logs += std::log(counts[j] / factors[j] + 0.1);
        }
        const IrlsSums sums = irls_sums(counts, factors, log_mean, dispersion);
        EXPECT_NEAR(sums.weight, expected.weight, 1e-9);
        EXPECT_NEAR(sums.response, expected.response, 1e-9);
        EXPECT_NEAR(sums.deviance, expected.deviance, 1e-9);
        EXPECT_NEAR(saturated_misfit(counts, dispersion), misfit, 1e-9);
        EXPECT_NEAR(mean_log_scaled(counts, factors, 0.1), logs / static_cast<double>(counts.size()), 1e-13);
    }
}

TEST(CoxReidLikelihood, MatchesItsPlainFormulaAndItsOwnDifferences) {
    const std::vector<double> counts{0, 1, 7, 8, 300};
    const std::vector<double> factors{0.01, 1, 2, 0.5, 3};
    CoxReidLikelihood likelihood;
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

TEST(NormalKernels, MatchTheirFormulaAndNeverVanish) {
    Draws draws(5);
    for (std::size_t trial = 0; trial < 200; ++trial) {
        const auto weights = draw(draws, 1 + trial % 4, 0.01, 1);
        const auto variances = draw(draws, weights.size(), 1e-3, 100);
        const double x = draws.between(-5, 5);
        auto kernels = variances;
        weighted_normal_kernels(x, weights, kernels);
        for (std::size_t i = 0; i < kernels.size(); ++i) {
            const double exponent = std::min(300.0, x * x / (2 * variances[i]));
            EXPECT_NEAR(kernels[i] / (weights[i] * std::exp(-exponent) / std::sqrt(variances[i])), 1, 1e-12);
        }
    }
}

}  // namespace
}  // namespace nof1
