#include <gmock/gmock.h>

#include "core/standards/agreement.hpp"
#include "core/standards/regions.hpp"
#include "tests/core/tasks.hpp"

namespace nof1 {
namespace {

using testing::ElementsAre;

TEST(Agreement, MatchesATwoByTwoTableWorkedByHand) {
    Tally tally(2);
    tally.add(0b11, 20);
    tally.add(0b01, 5);
    tally.add(0b10, 10);
    tally.add(0b00, 15);
    const auto result = agreement(tally, 0b11);
    EXPECT_THAT(result.sizes, ElementsAre(25, 30));
    EXPECT_DOUBLE_EQ(result.overlap[1], 20.0 / 30);
    EXPECT_DOUBLE_EQ(result.overlap[2], 20.0 / 25);
    EXPECT_DOUBLE_EQ(result.concordance, 20.0 / 35);
    EXPECT_DOUBLE_EQ(result.kappa[1], 0.4);
    EXPECT_EQ(Tally(2).jaccard(0, 1), 0);
}

TEST(Regions, AnInfiniteFoldIsInsideAnOpenWindowOnly) {
    const auto profile = profile_genes(contrast_of({{{10, 0, 0, 5, 7}, {10, 8, 0, 10, 7}}, 1}));
    EXPECT_THAT(profile.fold, ElementsAre(1, infinity, 1, 2, 1));
    EXPECT_THAT(genes_in(profile, {2, infinity, 0}), ElementsAre(1, 3));
    EXPECT_THAT(genes_in(profile, {1, 2, 7}), ElementsAre(0));
}

}  // namespace
}  // namespace nof1
