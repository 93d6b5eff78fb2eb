#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "core/numerics/missing.hpp"
#include "core/pathways/calls.hpp"
#include "core/pathways/enrichment.hpp"

namespace nof1 {
namespace {

using testing::ElementsAre;

constexpr std::size_t genes = 400;

/// Three sets of twenty genes, and one that is too small to test.
SetQuery four_sets() {
    SetQuery query;
    query.measured.assign(genes, 1);
    for (const std::uint32_t first : {0, 20, 40}) {
        auto& set = query.sets.emplace_back(20);
        std::iota(set.begin(), set.end(), first);
    }
    query.sets.push_back({60, 61});
    return query;
}

TEST(PathwayCalls, AConfidentSetGoesWithItsTrustedGenesAndTheRestWithTheRankSum) {
    const SetTest rank_sum{.p = {0.001, 0.0001, 0.5, missing},
                           .fdr = {0.01, 0.01, 0.5, missing},
                           .rank = {2, 1, 3, 4},
                           .direction = {1, 1, -1, 0}};
    std::vector<std::int8_t> trusted(genes);
    std::fill_n(trusted.begin(), 8, -1);
    const auto calls = call_pathways(four_sets(), rank_sum, trusted, 0.05);
    EXPECT_THAT(calls.fisher.lower, ElementsAre(8, 0, 0, 0));
    EXPECT_THAT(calls.tiers, ElementsAre(confident, candidate, 0, 0));
    EXPECT_THAT(calls.direction, ElementsAre(-1, 1, -1, 0));
    EXPECT_THAT(calls.order, ElementsAre(0, 1, 2));
    EXPECT_THROW((void)call_pathways(four_sets(), {}, trusted, 0.05), std::invalid_argument);
}

TEST(SetBackground, TakesEachExpressedGenesBestTranscript) {
    const Changes changes{.mean = {10, 30, 20, 4, 0}, .measured = {1, 1, 1, 1, 0}};
    const std::vector<std::uint32_t> gene_of_row{0, 0, 2, 3, 4};
    EXPECT_THAT(set_background(changes, gene_of_row, 5).measured, ElementsAre(0, 1, 1, 0, 0));
    EXPECT_THAT(set_background(changes, gene_of_row, 0).measured, ElementsAre(0, 1, 1, 1, 0));
    EXPECT_THROW((void)set_background(changes, {}, 0), std::invalid_argument);
}

TEST(Enrichment, CountsTheGenesUnderItsCut) {
    Evidence evidence{"mixture", std::vector<double>(genes, 0.5)};
    std::fill_n(evidence.fdr.begin(), 10, 0.49);
    std::fill_n(evidence.fdr.begin() + 20, 6, 0.01);
    const std::vector<double> log2fc(genes, -1);
    EXPECT_THAT(mix_enrich(four_sets(), evidence, log2fc).lower, ElementsAre(10, 6, 0, 0));

    const auto lifted = lift_to_sets(evidence, log2fc, four_sets(), {});
    EXPECT_EQ(lifted.method, "mixture");
    EXPECT_THAT(lifted.fdr, ElementsAre(1, testing::Lt(1e-6), 1, testing::IsNan()));
    EXPECT_THAT(lifted.rank, ElementsAre(2.5, 1, 2.5, 4));
    EXPECT_THAT(lifted.direction, ElementsAre(0, -1, 0, 0));
}

TEST(Enrichment, AMethodWithNoFdrHasNoEvidenceOnSets) {
    const std::vector<double> values(genes, 1);
    const auto lifted = lift_to_sets({.method = "mine", .rank = values}, values, four_sets(), {});
    EXPECT_EQ(lifted.method, "mine");
    EXPECT_TRUE(lifted.fdr.empty() && lifted.rank.empty());
}

}  // namespace
}  // namespace nof1
