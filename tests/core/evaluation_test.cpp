#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>

#include "core/evaluation/curves.hpp"
#include "core/evaluation/judge.hpp"
#include "core/evaluation/split.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/random.hpp"

namespace nof1 {
namespace {

Labels labels_of(const std::vector<int>& values) {
    Labels labels(values.size());
    std::ranges::transform(values, labels.begin(), [](int value) { return static_cast<Label>(value); });
    return labels;
}

TEST(Curves, MatchPrecrecOnTiedScores) {
    const auto ranking = rank_by(std::vector<double>{-3, -2, -2, -2, -1, 0});
    AreaWorkspace workspace;
    const auto first = areas(ranking, labels_of({1, 1, 0, 0, 1, 0}), workspace);
    EXPECT_NEAR(first.roc, 2.0 / 3, 1e-12);
    EXPECT_NEAR(first.pr, 0.7317038814, 1e-10);
    const auto second = areas(ranking, labels_of({0, 1, 1, 0, 1, 0}), workspace);
    EXPECT_NEAR(second.roc, 4.0 / 9, 1e-12);
    EXPECT_NEAR(second.pr, 0.4236384678, 1e-10);
    EXPECT_TRUE(std::isnan(areas(ranking, labels_of({1, 1, 2, 1, 1, 1}), workspace).roc));
}

TEST(Curves, TheRocAreaCountsWonPairsAndTheDrawnCurveEnclosesTheSameAreas) {
    Random random(5);
    std::vector<double> rank_key(600);
    Labels labels(rank_key.size());
    for (std::size_t g = 0; g < labels.size(); ++g) {
        labels[g] = static_cast<Label>(random.below(3));
        rank_key[g] = std::floor(random.uniform() * 30) - (labels[g] == Label::changed ? 8 : 0);
    }
    double won = 0;
    double pairs = 0;
    for (std::size_t a = 0; a < labels.size(); ++a) {
        for (std::size_t b = 0; b < labels.size(); ++b) {
            if (labels[a] == Label::changed && labels[b] == Label::unchanged) {
                won += (rank_key[a] < rank_key[b] ? 0.5 : 0) + (rank_key[a] <= rank_key[b] ? 0.5 : 0);
                ++pairs;
            }
        }
    }
    AreaWorkspace workspace;
    const auto exact = areas(rank_by(rank_key), labels, workspace);
    EXPECT_NEAR(exact.roc, won / pairs, 1e-12);

    const auto [recall, precision, rate] = trace(rank_by(rank_key), labels);
    Areas drawn{0, 0};
    for (std::size_t i = 1; i < recall.size(); ++i) {
        drawn.roc += (rate[i] - rate[i - 1]) * (recall[i] + recall[i - 1]) / 2;
        drawn.pr += (recall[i] - recall[i - 1]) * (precision[i] + precision[i - 1]) / 2;
    }
    EXPECT_NEAR(drawn.roc, exact.roc, 1e-3);
    EXPECT_NEAR(drawn.pr, exact.pr, 1e-3);
}

std::vector<SplitSample> undecided(int baseline, int cases) {
    std::vector<SplitSample> samples(baseline + cases);
    for (int i = 0; i < cases; ++i) {
        samples[baseline + i].is_case = true;
    }
    return samples;
}

TEST(StudySplit, NoSampleIsOnBothSidesOrInTwoPairs) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const int baseline = 3 + static_cast<int>(seed % 11);
        const auto samples = undecided(baseline, 3 + static_cast<int>(seed % 7));
        const auto split = split_samples(samples, seed);
        std::set<std::uint32_t> paired;
        for (const auto& [a, b] : split.pairs) {
            EXPECT_TRUE(!samples[a].is_case && samples[b].is_case);
            paired.insert({a, b});
        }
        ASSERT_FALSE(paired.empty());
        EXPECT_EQ(paired.size(), 2 * split.pairs.size());
        for (std::uint32_t i = 0; i < samples.size(); ++i) {
            EXPECT_EQ(split.sides[i], paired.contains(i) ? StudySide::prediction : StudySide::reference);
        }
        EXPECT_GE(std::min<std::size_t>(baseline, samples.size() - baseline) - split.pairs.size(), 2U);
        for (const auto& [a, b] : draw_bootstrap(samples, split, 20, seed).pairs) {
            EXPECT_TRUE(paired.contains(a) && paired.contains(b));
        }
    }
}

TEST(StudySplit, KeepsGivenSidesAndSubjects) {
    auto samples = undecided(10, 10);
    for (int i = 0; i < 20; ++i) {
        samples[i].subject = i < 10 ? i : 19 - i;
    }
    samples[4].side = StudySide::prediction;
    samples[5].side = StudySide::reference;
    const auto split = split_samples(samples, 1);
    EXPECT_THAT(split.pairs, testing::AllOf(testing::SizeIs(3), testing::Contains(SamplePair{4, 15})));
    for (const auto& [a, b] : split.pairs) {
        EXPECT_EQ(a + b, 19U);
        EXPECT_NE(a, 5U);
    }
    EXPECT_THROW((void)split_samples(undecided(2, 9), 1), std::invalid_argument);
}

TEST(Plan, NoMethodMeetsAStandardOrARegionThatItHelpedToMake) {
    Random random(3);
    Reference reference{.methods = {"a", "b", "c", "d"}, .calls = {0b1111}};
    for (int g = 0; g < 400; ++g) {
        reference.calls.by_gene.push_back(static_cast<Voters>(random.below(16) | random.below(16)));
        reference.profile.fold.push_back(1 + random.uniform());
        reference.profile.expression.push_back(60 * random.uniform());
    }
    const std::vector<JudgedMethod> methods{{"a"}, {"b"}, {"c"}, {"mean", {"a", "b"}}};
    for (const auto kind : {SearchKind::stepwise, SearchKind::learned, SearchKind::stratified}) {
        const PlanOptions options{.search = {kind, {{1, 1.2, 1.5}, {0, 10, 30}}, 0.62}, .in_region = true};
        const auto before = plan_trials(reference, methods, options);
        // Whatever the replicated form of `a` says, nothing that judges `a` may move.
        auto tampered = reference;
        for (auto& calling : tampered.calls.by_gene) {
            calling ^= static_cast<Voters>(random.below(2));
        }
        const auto after = plan_trials(tampered, methods, options);
        int moved = 0;
        for (std::size_t t = 0; t < before.trials.size(); ++t) {
            const auto& trial = before.trials[t];
            const auto& standard = before.standards[trial.standard];
            const bool same = standard.labels == after.standards[after.trials[t].standard].labels;
            EXPECT_TRUE(same || trial.method != "a");
            moved += same ? 0 : 1;
            EXPECT_EQ(trial.without, trial.method == "mean" && standard.name <= "b" ? standard.name : "");
        }
        EXPECT_GT(moved, 0);
        EXPECT_EQ(before.comparisons.size(), 6U);
        for (const auto& [first, second] : before.comparisons) {
            EXPECT_EQ(before.trials[first].standard, before.trials[second].standard);
        }
    }
}

GeneTests least_fdr(std::span<const std::span<const double>> member_fdr, std::span<const double> log2fc) {
    GeneTests tests{.log2fc = {log2fc.begin(), log2fc.end()}, .fdr = std::vector<double>(log2fc.size(), 1)};
    for (const auto fdr : member_fdr) {
        std::ranges::transform(tests.fdr, fdr, tests.fdr.begin(), [](double a, double b) { return std::min(a, b); });
    }
    tests.rank = mean_ranks(tests.fdr);
    return tests;
}

TEST(Variants, AreCombinedAsTheMethodsOwnRowSays) {
    using testing::ElementsAre;
    const std::vector<std::string> members{"a", "b", "c"};
    const std::vector<Prediction> predictions{{"", {"a", {0.125, 0.75}}},
                                              {"", {"b", {0.25, 0.5}}},
                                              {"", {"c", {0.75, 0.125}}},
                                              {"", {"least", {0.125, 0.125}}},
                                              {"", {"ensemble", {0.375, 0.5}}}};
    const std::vector<double> log2fc{1, -1};
    const Catalogue table{.methods = {{.id = "least", .members = members, .combine = least_fdr}}};

    const auto least = add_variants(predictions, {{"a"}, {"least", members}}, log2fc, table);
    ASSERT_EQ(least.size(), 8U);
    EXPECT_EQ(least[5].evidence.method + " without " + least[5].without, "least without a");
    EXPECT_THAT(least[5].evidence.fdr, ElementsAre(0.25, 0.125));
    EXPECT_THAT(least[7].evidence.fdr, ElementsAre(0.125, 0.5));
    EXPECT_THAT(least[5].evidence.rank, ElementsAre(2, 1));

    EXPECT_THAT(add_variants(predictions, {{"ensemble", members}}, log2fc)[5].evidence.fdr, ElementsAre(0.5, 0.3125));
    EXPECT_THROW((void)add_variants(predictions, {{"least", members}}, log2fc), std::invalid_argument);
}

}  // namespace
}  // namespace nof1
