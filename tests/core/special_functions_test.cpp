#include <gtest/gtest.h>

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/digamma.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <numbers>

#include "core/numerics/gamma_match.hpp"
#include "core/numerics/stirling.hpp"
#include "core/numerics/tails.hpp"
#include "tests/core/draws.hpp"

namespace nof1 {
namespace {

TEST(Lanes, LogarithmsOfQuotientsAreAccurateNearAndFar) {
    Draws draws(1);
    for (int i = 0; i < 5000; ++i) {
        const double top = draws.scale(1e-100, 1e100);
        const double bottom = draws.scale(1e-100, 1e100);
        const double small = draws.scale(1e-18, 1) * (i % 2 == 0 ? 1 : -0.5);
        const Lanes logs = log_quotient(Lanes{top, 1 + small}, Lanes{bottom, 1}, Lanes{top - bottom, small});
        EXPECT_NEAR(logs[0], std::log(top / bottom), 2e-15 * (1 + std::abs(logs[0])));
        EXPECT_NEAR(logs[1], std::log1p(small), 2e-15 * std::abs(small));
    }
}

TEST(Lanes, TheExponentialIsAccurateAndLevelsOff) {
    Draws draws(2);
    for (int i = 0; i < 5000; ++i) {
        const double x = draws.scale(1e-5, 699);
        const Lanes powers = exponential(Lanes{x, -x});
        EXPECT_NEAR(powers[0] / std::exp(x), 1, 1e-15);
        EXPECT_NEAR(powers[1] / std::exp(-x), 1, 1e-15);
    }
    EXPECT_NEAR(exponential(both(-1e9))[0], 0, 1e-300);
}

TEST(Stirling, RemaindersCompleteTheirFunctionsOnBothSidesOfTheThreshold) {
    for (const double x : {1e-30, 1e-3, 0.5, 1.0, 2.5, std::nextafter(8.0, 0.0), 8.0, 8.1, 40.0}) {
        EXPECT_NEAR((x - 0.5) * std::log(x) - x + log_root_two_pi + stirling_remainder(x), std::lgamma(x), 1e-13);
        EXPECT_NEAR(std::log(x) - digamma_remainder(both(x))[0], boost::math::digamma(x), 1e-13 * (1 + 1 / x));
    }
}

TEST(GammaMatch, AgreesWithInvertingTheIncompleteGammaFunction) {
    Draws draws(3);
    for (int i = 0; i < 5000; ++i) {
        const double from = draws.scale(0.01, 1e4);
        const double to = from * draws.scale(0.1, 10);
        const double tail = draws.scale(i % 4 < 2 ? 1e-3 : 1e-100, 0.5);
        const auto point = [&](double shape) {
            return i % 2 == 0 ? boost::math::gamma_p_inv(shape, tail) : boost::math::gamma_q_inv(shape, tail);
        };
        if (point(from) > 1e-20) {
            EXPECT_NEAR(match_gamma_quantile(point(from), from, to), point(to), 5e-10 * (1 + point(to)))
                << from << " to " << to << " at " << tail;
        }
    }
}

TEST(GammaMatch, ReturnsFromWhereProbabilitiesUnderflow) {
    for (const double x : {1e-3, 5e3, 1e9}) {
        EXPECT_NEAR(match_gamma_quantile(match_gamma_quantile(x, 300, 200), 200, 300) / x, 1, 1e-9);
    }
    EXPECT_EQ(match_gamma_quantile(0, 3, 2), 0);
}

TEST(BetaTail, AgreesWithBoostAndGoesOnWhereItUnderflows) {
    Draws draws(4);
    for (int i = 0; i < 3000; ++i) {
        const double a = draws.scale(0.1, 1e5);
        const double b = a * draws.scale(0.05, 20);
        const double odds = a / b * std::pow(draws.scale(1e-4, 100), 1 / std::sqrt(1 + std::min(a, b)));
        EXPECT_NEAR(log_beta_cdf(odds, 1, a, b), std::log(boost::math::ibeta(a, b, odds / (1 + odds))), 1e-9);
    }
    EXPECT_NEAR(log_beta_cdf(1, 1, 5000, 1), -5000 * std::numbers::ln2, 1e-9);
}

}  // namespace
}  // namespace nof1
