#include "core/methods/deseq2.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <stdexcept>

#include "core/methods/deseq/scaled.hpp"
#include "core/methods/deseq2/dispersion.hpp"
#include "core/methods/deseq2/filter.hpp"
#include "core/methods/deseq2/outliers.hpp"
#include "core/methods/deseq2/prior.hpp"
#include "core/methods/deseq2/wald.hpp"
#include "core/methods/options.hpp"
#include "core/numerics/hyperbola.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/normal.hpp"
#include "core/numerics/order.hpp"

namespace nof1::deseq2 {
namespace {

using Trend = std::function<double(double)>;

/// Below this a gene's own dispersion is at its lower bound for all purposes, and says nothing about the others.
constexpr double informative = 1e-6;

/// The outcome for one profile.
struct Test {
    double mean = 0;
    double own_dispersion = missing;
    double dispersion = missing;
    double log2fc = missing;
    double error = missing;
    double z = missing;
    double p = missing;
    bool replaced = false;
};

Trend fit_trend(const Profiles& profiles, std::span<const Test> tests, MethodResult& result) {
    std::vector<Observation> points;
    for (std::size_t i = 0; i < tests.size(); ++i) {
        if (tests[i].own_dispersion > informative) {
            points.push_back({tests[i].mean, tests[i].own_dispersion, profiles.repeats(i)});
        }
    }
    if (points.empty()) {
        throw std::runtime_error("No gene varies by more than counting noise, so DESeq2 has no variation to fit.");
    }
    if (const auto trend = fit_hyperbola(points, true); trend && trend->converged) {
        result.estimates = {{"dispersion at high counts", trend->floor},
                            {"extra dispersion at one read", trend->excess}};
        return *trend;
    }
    deseq::note_local_trend("DESeq2", result);
    points.clear();
    for (const auto i : profiles.of_genes()) {
        if (tests[i].own_dispersion > informative) {
            points.push_back({std::log(tests[i].mean), std::log(tests[i].own_dispersion), tests[i].mean});
        }
    }
    // The limits only keep a wild extrapolation within reach of the arithmetic.
    return [curve = smooth(points, least_squares)](double mean) {
        return std::exp(std::clamp(curve(std::log(mean)), -30.0, 30.0));
    };
}

Prior fit_prior(const Profiles& profiles, std::span<const Test> tests, const Trend& trend, std::size_t freedom) {
    std::vector<double> residuals(tests.size());
    std::ranges::transform(tests, residuals.begin(), [&](const Test& test) {
        return test.own_dispersion >= informative ? std::log(test.own_dispersion / trend(test.mean)) : missing;
    });
    residuals = profiles.by_gene(residuals);
    std::erase_if(residuals, [](double residual) { return std::isnan(residual); });
    return estimate_prior(residuals, freedom);
}

std::vector<Test> test_profiles(const Comparison& comparison, const deseq::Scaled& data, MethodResult& result) {
    const auto& [profiles, factors] = data;
    // A pair has no replicates, so its two samples stand in for them.
    DispersionSearch search(factors, comparison.is_pair()
                                         ? std::vector<std::size_t>{2}
                                         : std::vector{comparison.baseline_size, comparison.case_size()});
    const auto begin = [&](std::span<const double> counts) {
        const double mean = deseq::scaled_mean(counts, factors);
        return Test{.mean = mean, .own_dispersion = mean > 0 ? search.own(counts) : missing};
    };
    std::vector<Test> tests(profiles.size());
    for (std::size_t i = 0; i < tests.size(); ++i) {
        tests[i] = begin(profiles[i]);
    }
    const Trend trend = fit_trend(profiles, tests, result);
    const Prior prior = fit_prior(profiles, tests, trend, search.degrees_of_freedom());
    result.estimates.push_back({"prior variance of ln dispersion", prior.variance});

    const auto finish = [&](const Gene& gene, Test& test) {
        test.dispersion = search.shrunken(gene.counts, test.own_dispersion, trend(test.mean), prior);
        const Fit fit = fit_groups(gene, test.dispersion);
        test.log2fc = fit.change() / std::numbers::ln2;
        test.error = fit.error / std::numbers::ln2;
        test.z = test.log2fc / test.error;
        test.p = two_sided_p(test.z);
        return fit;
    };
    for (std::size_t i = 0; i < tests.size(); ++i) {
        Test& test = tests[i];
        if (test.mean == 0) {
            continue;
        }
        const Gene gene{profiles[i], factors, comparison.baseline_size};
        const Outliers outliers = find_outliers(gene, finish(gene, test), test.mean);
        if (!outliers.replacement.empty()) {
            test = begin(outliers.replacement);
            if (test.mean > 0) {
                finish({outliers.replacement, factors, comparison.baseline_size}, test);
            } else {
                test = {.log2fc = 0, .error = 0, .z = 0, .p = 1};
            }
            test.replaced = !std::ranges::equal(outliers.replacement, gene.counts);
        }
        test.p = outliers.suppressed ? missing : test.p;
    }
    return tests;
}

void check_varies(const Profiles& profiles) {
    if (std::ranges::all_of(profiles.of_genes(), [&](auto i) {
            return std::ranges::adjacent_find(profiles[i], std::not_equal_to{}) == profiles[i].end();
        })) {
        throw std::runtime_error("Every sample has the same counts, so there is nothing to compare.");
    }
}

MethodResult run(const Task& task) {
    MethodResult result;
    const auto data = deseq::scale(task.comparison.counts, "DESeq2", result);
    check_varies(data.profiles);
    const auto tests = data.profiles.by_gene(test_profiles(task.comparison, data, result));
    const auto column = [&tests](double Test::* field) {
        std::vector<double> values(tests.size());
        std::ranges::transform(tests, values.begin(), field);
        return values;
    };
    result.log2fc = column(&Test::log2fc);
    result.p = column(&Test::p);
    result.columns = {{"base_mean", column(&Test::mean)},
                      {"dispersion", column(&Test::dispersion)},
                      {"log2fc_error", column(&Test::error)},
                      {"z", column(&Test::z)}};

    // DESeq2's filter is tuned to its own adjustment, so the stricter one takes every tested gene.
    const Adjustment adjustment = chosen_adjustment(task);
    double threshold = 0;
    if (adjustment == Adjustment::bh) {
        threshold = filtering_threshold(result.columns.front().values, result.p);
        result.estimates.push_back({"lowest mean count adjusted", threshold});
    }
    std::vector<double> kept_p(tests.size(), missing);
    std::vector<double> weakness(tests.size(), missing);
    result.reason.assign(tests.size(), Reason::none);
    for (std::size_t g = 0; g < tests.size(); ++g) {
        if (std::isnan(tests[g].p)) {
            result.reason[g] = std::isnan(tests[g].log2fc) ? Reason::no_reads : Reason::count_outlier;
        } else if (tests[g].mean < threshold) {
            result.reason[g] = Reason::filtered;
        } else {
            kept_p[g] = tests[g].p;
            weakness[g] = -std::abs(tests[g].z);
        }
    }
    result.fdr = adjust(kept_p, adjustment);
    result.rank = mean_ranks(weakness);

    if (const auto replaced = std::ranges::count(tests, true, &Test::replaced); replaced > 0) {
        result.notes.push_back("DESeq2 replaced outlying counts with typical ones in " + std::to_string(replaced) +
                               (replaced == 1 ? " gene." : " genes."));
    }
    if (task.comparison.is_pair()) {
        result.notes.emplace_back(
            "DESeq2 treats the two samples as replicates of each other to judge variation, so it seldom calls a gene.");
    }
    return result;
}

}  // namespace

Method row() {
    return {
        .id = "deseq2",
        .name = "DESeq2",
        .citation = "Love, Huber and Anders (2014), Genome Biology 15:550",
        .pair = Form{.summary = "Takes each gene's own difference as a sign of how much it varies, as DESeq2 did up to "
                                "version 1.20; it seldom calls a gene.",
                     .options = {adjust_option("BY", "BY")},
                     .run = run},
        .replicates = Form{.summary = "Weighs each gene's fold change against its uncertainty, after steadying its "
                                      "variation with that of similar genes and setting outliers aside.",
                           .options = {adjust_option("BH", "BH")},
                           .run = run},
    };
}

}  // namespace nof1::deseq2
