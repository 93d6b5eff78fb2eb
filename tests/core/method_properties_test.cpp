// Properties that every row of the catalogue must have, in each of its forms and under both presets.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

#include "core/assay/simulate.hpp"
#include "core/methods/catalogue.hpp"
#include "core/numerics/order.hpp"
#include "tests/core/draws.hpp"
#include "tests/core/tasks.hpp"

namespace nof1 {
namespace {

struct Variant {
    std::string method;
    bool pair;
    bool paper;
};

std::vector<Variant> variants() {
    std::vector<Variant> all;
    for (const auto& method : catalogue().methods) {
        for (const bool pair : {true, false}) {
            if (pair ? method.pair : method.replicates) {
                all.push_back({method.id, pair, true});
                all.push_back({method.id, pair, false});
            }
        }
    }
    return all;
}

/// A method that takes no counts is given them as abundances.
MethodResult run(const Variant& variant, Contrast contrast, std::uint32_t seed = 1) {
    if (contrast.assay.kind == ValueKind::counts) {
        contrast.assay.kind = form_of(variant.method, variant.pair).values.front();
    }
    return run_method(task_for(variant.method, contrast, variant.paper, seed));
}

MethodResult run(const Variant& variant, const TwoGroups& groups, std::uint32_t seed = 1) {
    return run(variant, contrast_of(groups), seed);
}

/// A complete result, or a failure in a sentence of our own.
testing::AssertionResult is_valid(const MethodResult& result, std::size_t genes) {
    const auto fault = [] { return testing::AssertionFailure(); };
    if (!result.failure.empty()) {
        const bool ours = result.failure.ends_with('.') && result.failure.find("::") == std::string::npos;
        return ours && result.p.empty() ? testing::AssertionSuccess() : fault() << result.failure;
    }
    std::set sizes{result.log2fc.size(), result.p.size(), result.fdr.size(), result.rank.size(), result.reason.size()};
    for (const auto& column : result.columns) {
        sizes.insert(column.values.size());
    }
    if (sizes != std::set{genes}) {
        return fault() << "a column of the wrong length";
    }
    if (result.direction != signs(result.log2fc)) {
        return fault() << "directions that are not the signs of its changes";
    }
    if (mean_ranks(result.rank) != result.rank) {
        return fault() << "ranks that are not mean ranks";
    }
    for (std::size_t g = 0; g < genes; ++g) {
        const double p = result.p[g];
        const double fdr = result.fdr[g];
        const bool complete = !std::isnan(result.log2fc[g]) && !std::isnan(p) && !std::isnan(fdr);
        if (complete != (result.reason[g] == Reason::none) || p < 0 || p > 1 || fdr < 0 || fdr > 1) {
            return fault() << "gene " << g << ": log2fc " << result.log2fc[g] << ", p " << p << ", fdr " << fdr;
        }
    }
    const auto absent = std::ranges::find_if(result.estimates, [](const auto& e) { return std::isnan(e.value); });
    return absent == result.estimates.end() ? testing::AssertionSuccess() : fault() << "no " << absent->name;
}

TwoGroups select_genes(TwoGroups groups, std::span<const std::uint32_t> genes) {
    for (auto& sample : groups.counts) {
        Sample chosen(genes.size());
        std::ranges::transform(genes, chosen.begin(), [&](std::uint32_t g) { return sample[g]; });
        sample = chosen;
    }
    return groups;
}

/// Simulated counts with no two genes alike, since edgeR's estimates for such twins depend on which comes first.
TwoGroups ordinary(std::size_t genes, std::size_t baseline, std::size_t cases) {
    const std::size_t each = std::max(baseline, cases);
    const auto all = simulate({.genes = genes, .replicates = each, .depth = 300.0 * static_cast<double>(genes)}).counts;
    TwoGroups groups{.baseline_size = baseline};
    std::set<Sample> seen;
    std::vector<std::uint32_t> distinct;
    for (std::size_t j = each - baseline; j < each + cases; ++j) {
        groups.counts.push_back(all[j]);
    }
    for (std::uint32_t g = 0; g < genes; ++g) {
        Sample row;
        std::ranges::transform(groups.counts, std::back_inserter(row), [g](const Sample& s) { return s[g]; });
        if (seen.insert(row).second) {
            distinct.push_back(g);
        }
    }
    return select_genes(groups, distinct);
}

bool is_near(double a, double b, double tolerance) { return tied(a, b) || std::abs(a - b) <= tolerance; }

class EveryMethod : public testing::TestWithParam<Variant> {
  protected:
    static TwoGroups typical() { return GetParam().pair ? ordinary(800, 1, 1) : ordinary(400, 3, 3); }

    /// The sizes of the two groups, in designs that take different paths through the methods.
    static std::vector<std::pair<std::size_t, std::size_t>> designs() {
        if (GetParam().pair) {
            return {{1, 1}};
        }
        return {{2, 1}, {2, 2}, {3, 7}};
    }
};

TEST_P(EveryMethod, SwappingTheGroupsFlipsFoldChanges) {
    auto groups = typical();
    const auto forward = run(GetParam(), groups);
    std::ranges::reverse(groups.counts);
    const auto backward = run(GetParam(), groups);
    ASSERT_EQ(forward.failure + backward.failure, "");
    ASSERT_TRUE(is_valid(forward, groups.genes()));
    for (std::size_t g = 0; g < groups.genes(); ++g) {
        // Not exactly: TMM breaks ties by sample order, and DESeq2's ridge leans on the baseline.
        ASSERT_PRED3(is_near, forward.log2fc[g], -backward.log2fc[g], 0.01) << "gene " << g;
    }
}

TEST_P(EveryMethod, TheGroupsSamplesMayComeInAnyOrder) {
    const auto groups = typical();
    // Cases and baselines in turn, a case first.
    Contrast mixed{.design = {std::vector<double>(groups.samples(), 1), {}}};
    for (std::size_t j = 0; j < groups.baseline_size; ++j) {
        mixed.assay.values.insert(mixed.assay.values.end(), {groups.cases()[j], groups.baseline()[j]});
        mixed.design[1].insert(mixed.design[1].end(), {1, 0});
    }
    const auto expected = run(GetParam(), groups);
    const auto actual = run(GetParam(), mixed);
    ASSERT_EQ(expected.failure + actual.failure, "");
    EXPECT_TRUE(std::ranges::equal(actual.log2fc, expected.log2fc, tied));
    EXPECT_TRUE(std::ranges::equal(actual.fdr, expected.fdr, tied));
    EXPECT_EQ(actual.rank, expected.rank);
}

TEST_P(EveryMethod, RefusesTheKindsOfValueThatItDoesNotDeclare) {
    auto contrast = contrast_of(typical());
    for (const auto kind : {ValueKind::abundance, ValueKind::log}) {
        contrast.assay.kind = kind;
        const auto values = form_of(GetParam().method, GetParam().pair).values;
        EXPECT_EQ(run(GetParam(), contrast).failure.find("does not take") == std::string::npos,
                  std::ranges::count(values, kind) > 0);
    }
}

TEST_P(EveryMethod, ShufflingTheGenesShufflesTheResults) {
    const auto groups = typical();
    Draws draws(1);
    std::vector<double> keys(groups.genes());
    std::ranges::generate(keys, [&] { return draws.between(0, 1); });
    const auto order = ascending_order(keys);
    const auto before = run(GetParam(), groups);
    const auto after = run(GetParam(), select_genes(groups, order));
    ASSERT_EQ(before.failure + after.failure, "");
    const bool deterministic = std::ranges::equal(before.p, run(GetParam(), groups, 2).p, tied);
    for (std::size_t g = 0; g < order.size(); ++g) {
        ASSERT_PRED3(is_near, after.log2fc[g], before.log2fc[order[g]], 1e-5) << "gene " << g;
        if (deterministic) {
            ASSERT_PRED3(is_near, after.p[g], before.p[order[g]], 1e-5) << "gene " << g;
            ASSERT_PRED3(is_near, after.fdr[g], before.fdr[order[g]], 1e-5) << "gene " << g;
        }
    }
}

TEST_P(EveryMethod, DegenerateCountsGiveAValidResultOrANamedFailure) {
    using Change = std::function<double(double count, std::size_t gene, std::size_t sample)>;
    const std::vector<std::pair<std::string, Change>> changes{
        {"all equal", [](double, auto, auto) { return 20; }},
        {"all zero", [](double, auto, auto) { return 0; }},
        {"identical samples", [](double, auto g, auto) { return g * g; }},
        {"proportional samples", [](double, auto g, auto j) { return g * (j + 1); }},
        {"a zero in every gene", [](double count, auto g, auto j) { return g % 2 == j ? 0 : count; }},
        {"one gene holds all reads", [](double, auto g, auto j) { return g == 3 ? 1e6 + 1e4 * j : 0; }},
        {"one gene holds nearly all", [](double count, auto g, auto j) { return g == 3 ? 1e9 * (j + 1) : count; }},
        {"past 2^32", [](double count, auto, auto) { return count * 0x1p28; }},
        {"past 2^53", [](double count, auto, auto) { return count * 1e18; }},
        {"thousandfold depth", [](double count, auto, auto j) { return j == 0 ? 1000 * count : count; }},
        {"a thousandth of the depth", [](double count, auto, auto j) { return j == 1 ? count / 1000 : count; }},
        {"tiny fractions", [](double count, auto, auto) { return count * 1e-12; }},
    };
    for (const auto& [baseline, cases] : designs()) {
        const auto source = ordinary(150, baseline, cases);
        SCOPED_TRACE(std::to_string(baseline) + " against " + std::to_string(cases));
        EXPECT_TRUE(is_valid(run(GetParam(), select_genes(source, std::vector{0U})), 1)) << "one gene";
        for (const auto& [name, change] : changes) {
            auto groups = source;
            for (std::size_t j = 0; j < source.samples(); ++j) {
                for (std::size_t g = 0; g < source.genes(); ++g) {
                    groups.counts[j][g] = change(source.counts[j][g], g, j);
                }
            }
            EXPECT_TRUE(is_valid(run(GetParam(), groups), source.genes())) << name;
        }
    }
}

TEST_P(EveryMethod, WildSmallTablesGiveAValidResultOrANamedFailure) {
    Draws draws(2);
    for (const auto& [baseline, cases] : designs()) {
        for (int table = 0; table < 40; ++table) {
            const auto genes = static_cast<std::size_t>(draws.scale(1, 120));
            const double largest = draws.scale(2, 1e12);
            const double zeros = draws.between(0, 0.5);
            TwoGroups groups{Counts(baseline + cases, Sample(genes)), baseline};
            for (auto& sample : groups.counts) {
                std::ranges::generate(
                    sample, [&] { return draws.between(0, 1) < zeros ? 0 : std::floor(draws.scale(1, largest)); });
            }
            EXPECT_TRUE(is_valid(run(GetParam(), groups), genes)) << baseline << " " << cases << " " << table;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryMethod, testing::ValuesIn(variants()), [](const auto& test) {
    const Variant& variant = test.param;
    return variant.method + (variant.pair ? "_pair" : "_replicates") + (variant.paper ? "_paper" : "_recommended");
});

}  // namespace
}  // namespace nof1
