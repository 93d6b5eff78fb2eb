#include "core/methods/deseq2.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <stdexcept>
#include <utility>

#include "core/assay/two_groups.hpp"
#include "core/methods/deseq/scaled.hpp"
#include "core/methods/deseq2/dispersion.hpp"
#include "core/methods/deseq2/filter.hpp"
#include "core/methods/deseq2/outliers.hpp"
#include "core/methods/deseq2/prior.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/normal.hpp"
#include "core/numerics/order.hpp"

namespace nof1::deseq2 {
namespace {

using Trend = std::function<double(double)>;

/// Below this a gene-wise dispersion is at its lower bound for all purposes, and says nothing about the others.
constexpr double informative = 1e-6;

/// The outcome for one distinct row of counts.
struct Test {
    double mean = 0;
    double gene_wise = missing;
    double dispersion = missing;
    double log2fc = missing;
    double error = missing;
    double z = missing;
    double p = missing;
    bool replaced = false;
};

Trend fit_trend(const DistinctRows& rows, std::span<const Test> tests, Results& results) {
    std::vector<Observation> points;
    for (std::size_t i = 0; i < tests.size(); ++i) {
        if (tests[i].gene_wise > informative) {
            points.push_back({tests[i].mean, tests[i].gene_wise, rows.repeats(i)});
        }
    }
    if (points.empty()) {
        throw std::runtime_error("No gene varies by more than counting noise, so DESeq2 has no variation to fit.");
    }
    if (const auto trend = fit_parametric_trend(points, true); trend && trend->converged) {
        results.trend = trend;
        return *trend;
    }
    points.clear();
    for (const auto i : rows.of_genes()) {
        if (tests[i].gene_wise > informative) {
            points.push_back({std::log(tests[i].mean), std::log(tests[i].gene_wise), tests[i].mean});
        }
    }
    // The limits only keep a wild extrapolation within reach of the arithmetic.
    return [curve = smooth(points, least_squares)](double mean) {
        return std::exp(std::clamp(curve(std::log(mean)), -30.0, 30.0));
    };
}

Prior fit_prior(const DistinctRows& rows, std::span<const Test> tests, const Trend& trend, std::size_t freedom) {
    std::vector<double> residuals(tests.size());
    std::ranges::transform(tests, residuals.begin(), [&](const Test& test) {
        return test.gene_wise >= informative ? std::log(test.gene_wise / trend(test.mean)) : missing;
    });
    residuals = rows.by_gene(residuals);
    std::erase_if(residuals, [](double residual) { return std::isnan(residual); });
    return estimate_prior(residuals, freedom);
}

std::vector<Test> test_rows(Model& model, bool is_plain, const deseq::Scaled& data, Results& results) {
    const auto& [rows, factors, rounded] = data;
    std::vector<std::vector<double>> means(rows.size());
    const auto begin = [&](std::span<const double> counts, std::size_t i) {
        const double mean = deseq::scaled_mean(counts, factors);
        return Test{.mean = mean, .gene_wise = mean > 0 ? gene_wise_dispersion(model, counts, means[i]) : missing};
    };
    std::vector<Test> tests(rows.size());
    for (std::size_t i = 0; i < tests.size(); ++i) {
        tests[i] = begin(rows[i], i);
    }
    const Trend trend = fit_trend(rows, tests, results);
    const Prior prior = fit_prior(rows, tests, trend, model.degrees_of_freedom());
    results.prior_variance = prior.variance;

    OutlierSearch search(model, factors, is_plain);
    const auto finish = [&](std::span<const double> counts, std::size_t i) {
        Test& test = tests[i];
        test.dispersion = shrunken_dispersion(model, counts, means[i], test.gene_wise, trend(test.mean), prior);
        const Wald wald = model.test(counts, test.dispersion);
        test.log2fc = wald.change / std::numbers::ln2;
        test.error = wald.error / std::numbers::ln2;
        test.z = test.log2fc / test.error;
        test.p = two_sided_p(test.z);
    };
    for (std::size_t i = 0; i < tests.size(); ++i) {
        Test& test = tests[i];
        if (test.mean == 0) {
            continue;
        }
        finish(rows[i], i);
        const Outliers outliers = search.find(rows[i], test.mean);
        if (!outliers.replacement.empty()) {
            test = begin(outliers.replacement, i);
            if (test.mean > 0) {
                finish(outliers.replacement, i);
            } else {
                test = {.log2fc = 0, .error = 0, .z = 0, .p = 1};
            }
            test.replaced = !std::ranges::equal(outliers.replacement, rows[i]);
        }
        test.p = outliers.suppressed ? missing : test.p;
    }
    return tests;
}

void check_varies(const DistinctRows& rows) {
    if (std::ranges::all_of(rows.of_genes(), [&](auto i) {
            return std::ranges::adjacent_find(rows[i], std::not_equal_to{}) == rows[i].end();
        })) {
        throw std::runtime_error("Every sample has the same counts, so there is nothing to compare.");
    }
}

}  // namespace

Results test_contrast(Contrast contrast, const Options& options) {
    const bool is_plain = contrast.is_plain();
    const BlockedDesign design = is_plain ? BlockedDesign{} : fittable_design(contrast);
    const TwoGroups samples = is_plain ? two_groups(std::move(contrast)) : TwoGroups{std::move(contrast.assay.values)};
    check_counts(samples.counts);
    const auto data = deseq::scale(samples.counts);
    check_varies(data.rows);
    auto model = is_plain ? group_model(data.factors, samples.baseline_size) : paired_model(data.factors, design);
    if (!model) {
        model = design_model(data.factors, design);
    }
    Results results{.rounded = data.rounded};
    const auto tests = data.rows.by_gene(test_rows(*model, is_plain, data, results));
    const auto column = [&tests](double Test::* field) {
        std::vector<double> values(tests.size());
        std::ranges::transform(tests, values.begin(), field);
        return values;
    };
    results.tests = {
        .log2fc = column(&Test::log2fc), .p = column(&Test::p), .reason = std::vector(tests.size(), Reason::none)};
    results.base_mean = column(&Test::mean);
    results.dispersion = column(&Test::dispersion);
    results.log2fc_error = column(&Test::error);
    results.z = column(&Test::z);
    results.replaced = static_cast<std::size_t>(std::ranges::count(tests, true, &Test::replaced));

    if (options.adjustment == Adjustment::bh) {
        results.filter_threshold = filtering_threshold(results.base_mean, results.tests.p);
    }
    std::vector<double> kept_p(tests.size(), missing);
    std::vector<double> rank_key(tests.size(), missing);
    for (std::size_t g = 0; g < tests.size(); ++g) {
        if (std::isnan(tests[g].p)) {
            results.tests.reason[g] = std::isnan(tests[g].log2fc) ? Reason::no_reads : Reason::count_outlier;
        } else if (tests[g].mean < results.filter_threshold.value_or(0)) {
            results.tests.reason[g] = Reason::filtered;
        } else {
            kept_p[g] = tests[g].p;
            rank_key[g] = -std::abs(tests[g].z);
        }
    }
    results.tests.fdr = adjust(kept_p, options.adjustment);
    results.tests.rank = mean_ranks(rank_key);
    return results;
}

}  // namespace nof1::deseq2
