#include "core/standards/learn.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "core/numerics/random.hpp"
#include "core/standards/search.hpp"

namespace nof1 {
namespace {

/// Methods that agree more on large, well-expressed changes. Coarse values make ties.
Reference random_reference(std::uint64_t seed, std::size_t methods) {
    Random random(seed);
    Reference reference{.methods = std::vector<std::string>(methods), .calls = {voter(methods) - 1}};
    for (int g = 0; g < 170; ++g) {
        const double fold = g % 40 == 0 ? infinity : 1 + std::floor(random.uniform() * 40) / 40;
        const double expression = std::floor(random.uniform() * 45);
        Voters calling = 0;
        for (std::size_t m = 0; m < methods; ++m) {
            calling |= random.uniform() < 0.35 + 0.4 * (std::min(fold, 2.0) - 1) + expression / 150 ? voter(m) : 0;
        }
        reference.profile.fold.push_back(fold);
        reference.profile.expression.push_back(expression);
        reference.calls.by_gene.push_back(calling);
    }
    return reference;
}

Step measure(const Reference& reference, const Region& region, Voters voters, const Vote& vote) {
    const auto tallied = tally_region(reference, region);
    return {region, tallied.tally.concordance(voters), tallied.voted(vote, voters)};
}

TEST(Learn, MatchesBruteForceAndReportsRegionsThatHoldWhatItSays) {
    const std::vector<double> targets{0, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 1};
    int found = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const auto reference = random_reference(seed, 3 + seed % 3);
        const Voters voters = reference.calls.fitted & (seed % 2 == 0 ? ~Voters{1} : ~Voters{0});
        const Vote vote{seed % 3 == 0 ? VoteRule::at_least : VoteRule::majority, 2};
        std::vector<Step> every;
        for (int fold = 0; fold <= 40; ++fold) {
            for (int cutoff = 0; cutoff < 45; ++cutoff) {
                every.push_back(measure(reference, {1 + fold / 40.0, infinity, cutoff * 1.0}, voters, vote));
            }
        }
        const auto learned = learn_regions(reference, voters, vote, targets);
        for (std::size_t t = 0; t < targets.size(); ++t) {
            std::pair<std::uint32_t, double> best{};
            for (const auto& step : every) {
                if (step.concordance >= targets[t] && step.voted >= fewest_voted) {
                    best = std::max(best, {step.voted, step.concordance});
                }
            }
            ASSERT_EQ(learned[t].has_value(), best.first > 0);
            if (const auto& step = learned[t]) {
                const auto again = measure(reference, step->region, voters, vote);
                EXPECT_EQ(std::pair(step->voted, step->concordance), best);
                EXPECT_EQ(std::pair(again.voted, again.concordance), best);
                ++found;
            }
        }
    }
    EXPECT_GT(found, 20);
}

TEST(Learn, TheTradeOffGivesUpGenesForConcordance) {
    const auto reference = random_reference(7, 5);
    const auto curve = trade_off(reference, reference.calls.fitted, {});
    ASSERT_GT(curve.size(), 3U);
    for (std::size_t i = 1; i < curve.size(); ++i) {
        EXPECT_LT(curve[i].step.voted, curve[i - 1].step.voted);
        EXPECT_GT(curve[i].step.concordance, curve[i - 1].step.concordance);
        const Search search(reference, {.kind = SearchKind::learned, .target = curve[i].target});
        EXPECT_EQ(search.select(reference.calls.fitted).parts.front().voted, curve[i].step.voted);
    }
}

TEST(Search, StopsAtTheFirstThresholdThatReachesTheTargetOrNamesTheBest) {
    const auto reference = random_reference(2, 4);
    const Voters all = reference.calls.fitted;
    SearchOptions options{.grid = {{1, 1.3, 1.6}, {0, 20}}, .target = 2};
    const auto missed = Search(reference, options).select(all);
    ASSERT_EQ(missed.path.size(), 6U);
    EXPECT_FALSE(missed.reached);
    EXPECT_EQ(missed.parts.front().region, (Region{1.6, infinity, 20}));

    options.target = missed.path[1].concordance;
    const auto reached = Search(reference, options).select(all);
    EXPECT_TRUE(reached.reached);
    EXPECT_EQ(reached.path.size(), 2U);
    EXPECT_EQ(reached.parts.front().region, (Region{1, infinity, 20}));
}

TEST(Search, AStratifiedStandardIsTheUnionOfTheCellsThatReachTheTarget) {
    const auto reference = random_reference(3, 5);
    const auto standards =
        build_standards(reference, {.kind = SearchKind::stratified, .grid = {{1, 1.3, 1.6}, {0, 20}}, .target = 0.6});
    for (std::size_t g = 0; g < standards.labels.size(); ++g) {
        const bool inside = std::ranges::any_of(standards.cells, [&](const Cell& cell) {
            return cell.agreement.concordance >= 0.6 && cell.region.holds(reference.profile, g);
        });
        EXPECT_EQ(standards.labels[g] != Label::outside, inside);
    }
    EXPECT_GT(std::ranges::count(standards.labels, Label::outside), 20);
    EXPECT_GT(std::ranges::count(standards.labels, Label::changed), 20);
}

}  // namespace
}  // namespace nof1
