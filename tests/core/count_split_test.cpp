#include "core/numerics/count_split.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <boost/math/special_functions/beta.hpp>
#include <cmath>
#include <vector>

#include "tests/core/draws.hpp"

namespace nof1 {
namespace {

/// Every upper tail of the split, from a sum over all of its terms in extended precision.
std::vector<long double> summed_tails(const CountSplit& split) {
    std::vector<long double> tails(static_cast<std::size_t>(split.total) + 1);
    for (std::size_t i = 1; i < tails.size(); ++i) {
        const auto k = static_cast<long double>(i - 1);
        tails[i] = tails[i - 1] + split.log_tilt +
                   std::log((k + split.a) * (split.total - k) / ((k + 1) * (split.total - k - 1 + split.b)));
    }
    const long double highest = std::ranges::max(tails);
    long double sum = 0;
    for (std::size_t i = tails.size(); i-- > 0;) {
        tails[i] = sum += std::exp(std::max(tails[i] - highest, -700.0L));
    }
    for (auto& tail : tails) {
        tail /= sum;
    }
    return tails;
}

TEST(CountSplit, TailsMatchTheFullSumForEveryShape) {
    Draws draws(1);
    for (int i = 0; i < 600; ++i) {
        CountSplit split{std::floor(draws.scale(i % 3 == 0 ? 1 : 500, 30000)), draws.scale(0.01, 1e4),
                         draws.scale(0.01, 1e4)};
        split.a *= i % 10 == 0 ? 1e7 : 1;  // As good as Poisson.
        const double share = 1 / (1 + draws.scale(1e-3, 1e3));
        split.log_tilt =
            std::log1p(split.b / ((1 - share) * split.total)) - std::log1p(split.a / (share * split.total));
        const auto tails = summed_tails(split);
        for (const double level : {0.999, 0.6, 0.3, 1e-2, 1e-6, 1e-30, 1e-200}) {
            const auto k = std::ranges::count_if(tails, [level](long double tail) { return tail > level; }) - 1;
            EXPECT_NEAR(log_upper_tail(split, static_cast<double>(k)), static_cast<double>(std::log(tails[k])), 1e-8)
                << split.total << " " << split.a << " " << split.b << " " << split.log_tilt << " at " << k;
        }
    }
}

TEST(CountSplit, BetaBinomialTailsMatchTheFullSum) {
    Draws draws(2);
    for (int i = 0; i < 300; ++i) {
        const double a = draws.scale(0.05, 1e3);
        const CountSplit split{std::floor(draws.scale(1, 2000)), a, a * draws.scale(0.1, 10)};
        const double k = std::ceil(draws.between(split.total * split.a / (split.a + split.b), split.total));
        if (const long double tail = summed_tails(split)[static_cast<std::size_t>(k)]; tail > 1e-250) {
            EXPECT_NEAR(log_beta_binomial_tail(split, k), static_cast<double>(std::log(tail)), 1e-10);
        }
    }
}

TEST(CountSplit, HugeTotalsApproachTheBetaDistribution) {
    for (const double total : {1e10, 1e12, 1e15}) {
        // The gap to the limit, and the rounding of positions near the far end.
        const double tolerance = 1e-8 + 1e6 / total + 1e-22 * total;
        for (const double size : {0.3, 4.0, 200.0}) {
            for (const double share : {0.2, 0.4, 0.9}) {
                EXPECT_NEAR(log_upper_tail({total, size, 2 * size}, share * total),
                            std::log(boost::math::ibetac(size, 2 * size, share)), tolerance);
            }
        }
    }
}

TEST(CountSplit, TailsKeepFallingWhereTheyUnderflow) {
    const CountSplit split{1e6, 1e4, 1e4};
    EXPECT_LT(log_upper_tail(split, 9e5), -1000);
    EXPECT_LT(log_upper_tail(split, 9e5 + 1), log_upper_tail(split, 9e5));
    EXPECT_NEAR(log_upper_tail(split, 1e6), log_beta_binomial_tail(split, 1e6), 1e-6);
}

}  // namespace
}  // namespace nof1
