#include "core/numerics/random.hpp"

#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <map>

#include "core/numerics/missing.hpp"
#include "core/numerics/normal.hpp"

namespace nof1 {
namespace {

template <typename Draw>
void expect_moments(Draw draw, double mean, double variance) {
    constexpr int draws = 20'000;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < draws; ++i) {
        const double z = (draw() - mean) / std::sqrt(variance);
        sum += z;
        squares += z * z;
    }
    EXPECT_NEAR(sum / draws, 0, 0.03) << mean;
    EXPECT_NEAR(squares / draws, 1, 0.1) << mean;
}

TEST(Random, FollowsTheStreamOfSplitMix64) { EXPECT_EQ(Random(0)(), 0xE220A8397B1DCDAFU); }

TEST(Random, DrawsHaveTheirMomentsAtEverySize) {
    Random random(1);
    expect_moments([&] { return random.uniform(2, 8); }, 5, 3);
    for (const double size : {0.5, 3.0, 40.0, 1e6, 9e10, 1e13}) {
        expect_moments([&] { return random.poisson(size); }, size, size);
        expect_moments([&] { return random.gamma(size); }, size, size);
        const double trials = std::ceil(size) * 10;
        for (const double chance : {2 / trials, 0.4, 1 - 2 / trials}) {
            expect_moments([&] { return random.binomial(trials, chance); }, trials * chance,
                           trials * chance * (1 - chance));
        }
    }
}

TEST(Random, ShufflesEvenly) {
    Random random(1);
    std::map<std::array<int, 3>, int> seen;
    for (int i = 0; i < 6000; ++i) {
        std::array items{1, 2, 3};
        random.shuffle(std::span<int>(items));
        ++seen[items];
    }
    EXPECT_EQ(seen.size(), 6);
    EXPECT_THAT(seen, testing::Each(testing::Pair(testing::_, testing::AllOf(testing::Gt(900), testing::Lt(1100)))));
}

TEST(Normal, TheQuantileInvertsTheTail) {
    for (const double z : {-37.0, -5.0, -0.3, 0.0, 2.0}) {
        EXPECT_NEAR(normal_quantile(normal_cdf(z)), z, 1e-12);
    }
    EXPECT_NEAR(two_sided_p(1.959963984540054), 0.05, 1e-15);
    EXPECT_EQ(normal_quantile(0), -infinity);
    EXPECT_TRUE(std::isnan(normal_quantile(1.5)));
}

}  // namespace
}  // namespace nof1
