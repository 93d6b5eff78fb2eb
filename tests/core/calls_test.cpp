#include <gmock/gmock.h>

#include <stdexcept>

#include "core/calls/listing.hpp"
#include "core/calls/recurrence.hpp"
#include "core/numerics/missing.hpp"
#include "tests/core/tasks.hpp"

namespace nof1 {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::IsNan;

TEST(Calls, TheCutIsStrictAndAnUntestedGeneIsNeverCalled) {
    const std::vector<Evidence> evidence{
        {"a", {0.01, 0.05, missing}, {1, 2, 3}}, {"b"}, {"c", {0.5, 0.049, 0}, {3, 2, 1}}};
    const auto calls = call_genes(evidence, {});
    EXPECT_EQ(calls.fitted, 0b101U);
    EXPECT_THAT(calls.by_gene, ElementsAre(0b001, 0b100, 0b100));
    EXPECT_THAT(call_genes(evidence, {.top = 3}).by_gene, ElementsAre(0b101, 0b101, 0b100));
}

TEST(Calls, AMajorityIsMoreThanHalfOfThoseWhoMayVote) {
    EXPECT_FALSE(Vote{VoteRule::majority}.passes(0b10011, 0b01111));
    EXPECT_TRUE(Vote{VoteRule::majority}.passes(0b10011, 0b11111));
    EXPECT_TRUE((Vote{VoteRule::at_least, 5}.passes(0b01111, 0b01111)));
    EXPECT_FALSE(Vote{VoteRule::intersection}.passes(0, 0));
}

TEST(Changes, AGeneIsMeasuredWhenItHasAnyRead) {
    const auto changes = measure_changes(contrast_of({{{10, 0, 0, 10}, {10, 0.1, 0, 10}}, 1}));
    EXPECT_THAT(changes.measured, ElementsAre(1, 1, 0, 1));
}

Changes four_changes() { return {.log2fc = {1, -1, 2, 0}, .mean = {9, 9, 9, 0}, .measured = {1, 1, 1, 0}}; }

Evidence adaptive_calls() { return {"adaptive", {0.01, 0.5, 0.5, 1}, {2, 1, 3, 4}, {-1, -1, -1, 0}, {7, 8, 3, 0}}; }
Evidence ensemble_calls() { return {"ensemble", {0.01, 0.01, 0.5, 1}, {1, 2, 3, 4}, {1, -1, 1, 0}}; }
Evidence edger_calls() { return {"edger", {0.5, 0.01, 0.01, 1}, {3, 2, 1, 4}, {1, -1, 1, 0}}; }

TEST(Tiers, FollowTheTestedSignWhereItOpposesTheFoldChange) {
    const std::vector evidence{edger_calls(), ensemble_calls(), adaptive_calls()};
    const auto list = list_genes(evidence, four_changes(), {});
    EXPECT_THAT(list.tiers, ElementsAre(-confident, -candidate, 0, 0));
    EXPECT_THAT(list.direction, ElementsAre(-1, -1, 1, 0));
    EXPECT_THAT(list.trusted, ElementsAre(-1, 0, 0, 0));
    EXPECT_THAT(list.order, ElementsAre(1, 0, 2, 3));
    EXPECT_THAT(list.gsea_score, ElementsAre(-7, -8, -3, IsNan()));
    EXPECT_THAT((std::vector{list.confident_by, list.candidates_by, list.ranked_by}),
                ElementsAre("adaptive", "ensemble", "adaptive"));
    EXPECT_EQ(assign_tiers(evidence, 4, 0.05).by_gene, list.tiers);
}

TEST(Tiers, AreNotMadeByAMethodThatFailed) {
    const auto list = list_genes(std::vector{Evidence{"adaptive"}, ensemble_calls()}, four_changes(), {});
    EXPECT_THAT(list.tiers, ElementsAre(candidate, -candidate, 0, 0));
    EXPECT_THAT(list.trusted, Each(0));
    EXPECT_THAT(list.gsea_score, ElementsAre(1, -0.75, 0.5, IsNan()));
    EXPECT_THAT((std::vector{list.confident_by, list.ranked_by}), ElementsAre("", "ensemble"));
}

TEST(GeneList, GoesByVotesWhenNoMethodMakesATier) {
    const auto list = list_genes(std::vector{edger_calls()}, four_changes(), {});
    EXPECT_THAT(list.tiers, Each(0));
    EXPECT_THAT(list.order, ElementsAre(2, 1, 0, 3));
    EXPECT_EQ(list.ranked_by, "");
}

TEST(GeneList, IsWholeWhenEveryMethodFailed) {
    for (const bool tiered : {true, false}) {
        const auto list =
            list_genes(std::vector<Evidence>{{"adaptive"}, {"edger"}}, four_changes(), {.tiered = tiered});
        EXPECT_EQ(list.calls.fitted, 0U);
        EXPECT_THAT(list.calls.by_gene, ElementsAre(0, 0, 0, 0));
        EXPECT_THAT(list.tiers, ElementsAre(0, 0, 0, 0));
        EXPECT_THAT(list.order, ElementsAre(0, 1, 2, 3));
        EXPECT_THAT(list.direction, ElementsAre(1, -1, 1, 0));
        EXPECT_TRUE(list.intersections.empty());
        EXPECT_EQ(list.confident_by + list.candidates_by + list.ranked_by, "");
    }
}

TEST(GeneList, AMajorityHasTheSignOfMostCallersAndATieThatOfTheFoldChange) {
    const std::vector<Evidence> evidence{{"a", {0, 0, 0, 1}, {1, 2, 3, 4}, {-1, 1, 1, 0}},
                                         {"b", {0, 0, 1, 1}, {1, 2, 3, 4}, {-1, -1, 1, 0}},
                                         {"c", {0, 1, 1, 1}, {1, 2, 3, 4}, {1, 1, 1, 0}},
                                         {"failed"}};
    const auto list = list_genes(evidence, four_changes(), {.tiered = false});
    EXPECT_THAT(list.tiers, ElementsAre(-1, -1, 0, 0));
    EXPECT_EQ(list.trusted, list.tiers);
    EXPECT_THAT(list.gsea_score, ElementsAre(-1, -0.75, 0.5, IsNan()));
}

TEST(GeneList, RefusesEvidenceThatItCannotRead) {
    const std::vector<Evidence> undirected{{"adaptive", {0, 0, 0, 0}}};
    const std::vector<Evidence> short_of_genes{{"edger", {0, 0}}};
    EXPECT_THROW((void)list_genes(undirected, four_changes(), {}), std::invalid_argument);
    EXPECT_THROW((void)list_genes(short_of_genes, four_changes(), {}), std::invalid_argument);
    EXPECT_THROW((void)call_genes(undirected, {.top = 1}), std::invalid_argument);
}

TEST(Recurrence, PrivateNeedsMoreThanNotBeingCalledElsewhere) {
    std::vector<SubjectSummary> subjects;
    for (const float noise : {-0.2F, -0.1F, 0.0F, 0.1F, 0.2F}) {
        subjects.push_back({{0, 0, candidate}, {noise, 2 + noise, 1}});
    }
    subjects[4] = {{confident, confident, -confident}, {3, 2.3F, -1}};
    const std::vector<std::int8_t> unshared(3);
    const auto recurrence = count_recurrence(subjects, unshared);
    EXPECT_THAT(recurrence.private_to, ElementsAre(4, -1, -1));
    EXPECT_THAT(recurrence.higher, ElementsAre(1, 1, 4));
    EXPECT_THAT(recurrence.confident_lower, ElementsAre(0, 0, 1));
    EXPECT_THAT(recurrence.fell, ElementsAre(2, 0, 1));
    const auto medians = median_changes({{0.5F, 2, 1}, {0, 3, 1}, {-1, static_cast<float>(missing), -1}});
    EXPECT_THAT(medians, ElementsAre(0, 2.5, 1));
    EXPECT_THAT(order_by_recurrence(recurrence, medians, std::vector(3, missing)), ElementsAre(2, 1, 0));
    EXPECT_THAT(order_by_recurrence(recurrence, medians, test_changes(subjects).rank)[0], 1);
    EXPECT_THAT(count_recurrence(subjects, std::vector<std::int8_t>{1, 0, 0}).private_to, ElementsAre(-1, -1, -1));
    subjects.erase(subjects.begin());
    EXPECT_THAT(count_recurrence(subjects, unshared).private_to, ElementsAre(-1, -1, -1));
}

}  // namespace
}  // namespace nof1
