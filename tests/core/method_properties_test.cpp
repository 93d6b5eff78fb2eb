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

MethodResult run(const Variant& variant, const TwoGroups& comparison, std::uint32_t seed = 1) {
    const auto& method = *std::ranges::find(catalogue().methods, variant.method, &Method::id);
    Task task{.method = method.id, .comparison = comparison, .seed = seed};
    for (const auto& option : (variant.pair ? method.pair : method.replicates).value_or(Form{}).options) {
        task.options.push_back({option.name, variant.paper ? option.paper : option.recommended});
    }
    for (const auto& member : method.members) {
        task.member_fdr.push_back(run({member, variant.pair, variant.paper}, comparison, seed).fdr);
    }
    return run_method(task);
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

TwoGroups select_genes(TwoGroups comparison, std::span<const std::uint32_t> genes) {
    for (auto& sample : comparison.counts) {
        Sample chosen(genes.size());
        std::ranges::transform(genes, chosen.begin(), [&](std::uint32_t g) { return sample[g]; });
        sample = chosen;
    }
    return comparison;
}

/// Simulated counts with no two genes alike, since edgeR's estimates for such twins depend on which comes first.
TwoGroups ordinary(std::size_t genes, std::size_t baseline, std::size_t cases) {
    const std::size_t each = std::max(baseline, cases);
    const auto all = simulate({.genes = genes, .replicates = each, .depth = 300.0 * static_cast<double>(genes)}).counts;
    TwoGroups comparison{.baseline_size = baseline};
    std::set<Sample> seen;
    std::vector<std::uint32_t> distinct;
    for (std::size_t j = each - baseline; j < each + cases; ++j) {
        comparison.counts.push_back(all[j]);
    }
    for (std::uint32_t g = 0; g < genes; ++g) {
        Sample row;
        std::ranges::transform(comparison.counts, std::back_inserter(row), [g](const Sample& s) { return s[g]; });
        if (seen.insert(row).second) {
            distinct.push_back(g);
        }
    }
    return select_genes(comparison, distinct);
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
    auto comparison = typical();
    const auto forward = run(GetParam(), comparison);
    std::ranges::reverse(comparison.counts);
    const auto backward = run(GetParam(), comparison);
    ASSERT_EQ(forward.failure + backward.failure, "");
    ASSERT_TRUE(is_valid(forward, comparison.genes()));
    for (std::size_t g = 0; g < comparison.genes(); ++g) {
        // Not exactly: TMM breaks ties by sample order, and DESeq2's ridge leans on the baseline.
        ASSERT_PRED3(is_near, forward.log2fc[g], -backward.log2fc[g], 0.01) << "gene " << g;
    }
}

TEST_P(EveryMethod, ShufflingTheGenesShufflesTheResults) {
    const auto comparison = typical();
    Draws draws(1);
    std::vector<double> keys(comparison.genes());
    std::ranges::generate(keys, [&] { return draws.between(0, 1); });
    const auto order = ascending_order(keys);
    const auto before = run(GetParam(), comparison);
    const auto after = run(GetParam(), select_genes(comparison, order));
    ASSERT_EQ(before.failure + after.failure, "");
    const bool deterministic = std::ranges::equal(before.p, run(GetParam(), comparison, 2).p, tied);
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
            auto comparison = source;
            for (std::size_t j = 0; j < source.samples(); ++j) {
                for (std::size_t g = 0; g < source.genes(); ++g) {
                    comparison.counts[j][g] = change(source.counts[j][g], g, j);
                }
            }
            EXPECT_TRUE(is_valid(run(GetParam(), comparison), source.genes())) << name;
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
            TwoGroups comparison{Counts(baseline + cases, Sample(genes)), baseline};
            for (auto& sample : comparison.counts) {
                std::ranges::generate(
                    sample, [&] { return draws.between(0, 1) < zeros ? 0 : std::floor(draws.scale(1, largest)); });
            }
            EXPECT_TRUE(is_valid(run(GetParam(), comparison), genes)) << baseline << " " << cases << " " << table;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryMethod, testing::ValuesIn(variants()), [](const auto& test) {
    const Variant& variant = test.param;
    return variant.method + (variant.pair ? "_pair" : "_replicates") + (variant.paper ? "_paper" : "_recommended");
});

}  // namespace
}  // namespace nof1
