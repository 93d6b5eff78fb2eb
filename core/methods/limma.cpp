#include "core/methods/limma.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "core/assay/logs.hpp"
#include "core/assay/select.hpp"
#include "core/methods/limma/prior.hpp"
#include "core/methods/limma/voom.hpp"
#include "core/numerics/student.hpp"

namespace nof1::limma {
namespace {

std::vector<GeneFit> fit_counts(Counts counts, const BlockedDesign& design) {
    check_counts(counts);
    const auto kept = filter_by_expression(counts, design);
    if (kept.size() < 2) {
        throw std::runtime_error("Fewer than two genes have reads enough for limma.");
    }
    std::vector<GeneFit> all(counts.front().size());
    for (auto& sample : counts) {
        sample = select_genes(sample, kept);
    }
    check_counts(counts);
    const auto fits = fit_voom(std::move(counts), design);
    for (std::size_t i = 0; i < kept.size(); ++i) {
        all[kept[i]] = fits[i];
    }
    return all;
}

std::vector<GeneFit> fit_logs(const Counts& logs, const BlockedDesign& design) {
    LinearFit fit(design);
    std::vector<double> values(logs.size());
    std::vector<GeneFit> fits(logs.front().size());
    for (std::size_t g = 0; g < fits.size(); ++g) {
        std::ranges::transform(logs, values.begin(), [g](const Sample& sample) { return sample[g]; });
        fits[g] = fit(values);
    }
    return fits;
}

Results moderate(std::span<const GeneFit> fits, bool trend) {
    const Prior prior = estimate_prior(fits, trend);
    const double pooled = std::transform_reduce(fits.begin(), fits.end(), 0.0, std::plus{},
                                                [](const GeneFit& fit) { return fit.freedom; });
    Results results{.prior_freedom = prior.freedom};
    std::map<double, double> quantiles;
    std::vector<double> log_p;
    for (std::size_t g = 0; g < fits.size(); ++g) {
        const GeneFit& fit = fits[g];
        const double own_share = fit.freedom / (fit.freedom + prior.freedom);
        const double error =
            std::sqrt(fit.unscaled_variance * (own_share * fit.variance + (1 - own_share) * prior.variances[g]));
        const double t = fit.change / error;
        const double freedom = std::min(fit.freedom + prior.freedom, pooled);
        const bool is_tested = !std::isnan(t);
        if (is_tested && !quantiles.contains(freedom)) {
            quantiles[freedom] = std::sqrt(upper_f_quantile(0.05, 1, freedom));
        }
        const double margin = is_tested ? quantiles[freedom] * error : missing;
        log_p.push_back(is_tested ? log_two_sided_t(t, freedom) : missing);
        results.t.push_back(t);
        results.lower.push_back(fit.change - margin);
        results.upper.push_back(fit.change + margin);
        results.tests.log2fc.push_back(is_tested ? fit.change : missing);
        const Reason why_not = std::isnan(fit.mean) ? Reason::too_few_reads : Reason::undefined;
        results.tests.reason.push_back(is_tested ? Reason::none : why_not);
    }
    set_p_values(results.tests, log_p, Adjustment::bh);
    return results;
}

}  // namespace

Results test_contrast(Contrast contrast, const Options& options) {
    const BlockedDesign design = fittable_design(contrast);
    if (contrast.assay.kind == ValueKind::counts) {
        return moderate(fit_counts(std::move(contrast.assay.values), design), false);
    }
    const Logs logs = log_values(std::move(contrast.assay));
    Results results = moderate(fit_logs(logs, design), options.trend);
    for (std::size_t g = 0; g < results.t.size(); ++g) {
        if (results.tests.reason[g] != Reason::none) {
            std::array seen{missing, missing};
            for (std::size_t j = 0; j < logs.size(); ++j) {
                double& side = seen[design.columns.back()[j] == 0 ? 0 : 1];
                side = std::fmax(side, logs[j][g]);
            }
            results.tests.reason[g] = why_untested(seen[0], seen[1]);
        }
    }
    return results;
}

}  // namespace nof1::limma
