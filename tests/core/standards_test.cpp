#include <gmock/gmock.h>

#include "core/calls/recurrence.hpp"
#include "core/standards/agreement.hpp"
#include "core/standards/regions.hpp"

namespace nof1 {
namespace {

using testing::ElementsAre;

TEST(Calls, TheCutIsStrictAndAnUntestedGeneIsNeverCalled) {
    const std::vector<Verdict> verdicts{{{0.01, 0.05, missing}, {1, 2, 3}}, {}, {{0.5, 0.049, 0}, {3, 2, 1}}};
    const auto calls = call_genes(verdicts, {});
    EXPECT_EQ(calls.fitted, 0b101U);
    EXPECT_THAT(calls.by_gene, ElementsAre(0b001, 0b100, 0b100));
    EXPECT_THAT(call_genes(verdicts, {.top = 3}).by_gene, ElementsAre(0b101, 0b101, 0b100));
}

TEST(Calls, AMajorityIsMoreThanHalfOfThoseWhoMayVote) {
    EXPECT_FALSE(Vote{VoteRule::majority}.passes(0b10011, 0b01111));
    EXPECT_TRUE(Vote{VoteRule::majority}.passes(0b10011, 0b11111));
    EXPECT_TRUE((Vote{VoteRule::at_least, 5}.passes(0b01111, 0b01111)));
    EXPECT_FALSE(Vote{VoteRule::intersection}.passes(0, 0));
}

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
    const auto profile = profile_genes({{{10, 0, 0, 5, 7}, {10, 8, 0, 10, 7}}, 1});
    EXPECT_THAT(profile.fold, ElementsAre(1, infinity, 1, 2, 1));
    EXPECT_THAT(genes_in(profile, {2, infinity, 0}), ElementsAre(1, 3));
    EXPECT_THAT(genes_in(profile, {1, 2, 7}), ElementsAre(0));
}

TEST(Recurrence, PrivateNeedsMoreThanNotBeingCalledElsewhere) {
    std::vector<SubjectSummary> subjects;
    for (const float noise : {-0.2F, -0.1F, 0.0F, 0.1F, 0.2F}) {
        subjects.push_back({{0, 0, candidate}, {noise, 2 + noise, 1}});
    }
    subjects[4] = {{confident, confident, -confident}, {3, 2.3F, -1}};
    const auto recurrence = count_recurrence(subjects);
    EXPECT_THAT(recurrence.private_to, ElementsAre(4, -1, -1));
    EXPECT_THAT(recurrence.higher, ElementsAre(1, 1, 4));
    EXPECT_THAT(recurrence.confident_lower, ElementsAre(0, 0, 1));
    EXPECT_THAT(order_by_recurrence(recurrence), ElementsAre(2, 1, 0));
    subjects.erase(subjects.begin());
    EXPECT_THAT(count_recurrence(subjects).private_to, ElementsAre(-1, -1, -1));
}

}  // namespace
}  // namespace nof1
