#include "core/numerics/order.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "core/numerics/adjust.hpp"
#include "core/numerics/missing.hpp"

namespace nof1 {
namespace {

using testing::ElementsAre;

TEST(Order, MatchesAStableSortOnEitherSideOfTheRadixThreshold) {
    std::mt19937_64 random(1);
    for (const std::size_t size : {0, 1, 63, 64, 255, 256, 5000}) {
        std::vector<double> values(size);
        std::ranges::generate(values, [&] { return (static_cast<double>(random() % 401) - 200) / 7; });
        std::vector<std::uint32_t> expected(size);
        std::iota(expected.begin(), expected.end(), 0U);
        std::ranges::stable_sort(expected, {}, [&](std::uint32_t i) { return values[i]; });
        EXPECT_EQ(ascending_order(values), expected);
    }
}

TEST(Order, TellsApartValuesThatDifferInTheirLastBitsAlone) {
    std::mt19937_64 random(3);
    for (const std::size_t size : {50, 5000}) {
        std::vector<double> values(size);
        std::ranges::generate(values, [&] {
            const double nudged = 1 + static_cast<double>(random() % 100'000) * 0x1p-52;
            return nudged * (static_cast<double>(random() % 5) - 2);
        });
        auto expected = values;
        std::ranges::sort(expected);
        EXPECT_EQ(sorted(values), expected);
    }
}

TEST(Order, TiesShareARankAndMissingValuesComeLast) {
    const std::vector<double> values{missing, 0.0, -0.0, infinity, missing, -1};
    EXPECT_THAT(mean_ranks(values), ElementsAre(5.5, 2.5, 2.5, 4, 5.5, 1));
    EXPECT_THAT(mean_ranks(values, std::vector<double>{1, 9, 3, 0, 2, 0}), ElementsAre(5.5, 3, 2, 4, 5.5, 1));
}

TEST(Order, QuantilesInterpolate) {
    std::vector<double> values{4, 1, 3, 2};
    EXPECT_DOUBLE_EQ(quantile_in_place(values, 0.75), 3.25);
    EXPECT_DOUBLE_EQ(quantile_in_place(values, 1), 4);
    EXPECT_DOUBLE_EQ(median(values), 2.5);
    EXPECT_DOUBLE_EQ(robust_sd(values), 1.4826);
}

TEST(Order, SelectionPartitionsAroundItsValueWhateverTheTies) {
    std::mt19937_64 random(2);
    for (int trial = 0; trial < 300; ++trial) {
        std::vector<double> values(1 + random() % 400);
        const auto kinds = 1 + random() % 200;
        std::ranges::generate(values, [&] { return static_cast<double>(random() % kinds); });
        const auto expected = sorted(values);
        const std::size_t position = random() % values.size();
        EXPECT_EQ(select_in_place(values, position), expected[position]);
        EXPECT_EQ(std::ranges::max(std::span(values).first(position + 1)), expected[position]);
        EXPECT_EQ(std::ranges::min(std::span(values).subspan(position)), expected[position]);
        EXPECT_EQ(quantile_in_place(values, 0.3), quantile_of_sorted(expected, 0.3));
    }
}

TEST(Adjust, MissingValuesAreNotTests) {
    const std::vector<double> p{0.04, missing, 0.01, 0.03};
    using testing::DoubleEq;
    EXPECT_THAT(adjust(p, Adjustment::bh),
                ElementsAre(DoubleEq(0.04), testing::IsNan(), DoubleEq(0.03), DoubleEq(0.04)));
    EXPECT_DOUBLE_EQ(adjust(p, Adjustment::by)[2], 0.03 * 11 / 6);
}

}  // namespace
}  // namespace nof1
