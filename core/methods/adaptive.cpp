#include "core/methods/adaptive.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <stdexcept>
#include <string>

#include "core/assay/select.hpp"
#include "core/methods/adaptive/fit.hpp"
#include "core/methods/adaptive/mend.hpp"
#include "core/methods/adaptive/panel.hpp"
#include "core/methods/adaptive/repeats.hpp"
#include "core/methods/low_counts.hpp"
#include "core/numerics/adjust.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1::adaptive {
namespace {

/// The variance of the log ratio of two samples with this biological coefficient of variation, and the reverse.
constexpr double variance_at(double bcv) { return 2 * bcv * bcv; }
double bcv_at(double variance) { return std::sqrt(variance / 2); }

/// Without a cap, a centre that real change has widened would make even a thousandfold difference look like noise.
constexpr double capped_bcv = 0.3;

void check_panel(const Counts& panel, const TwoGroups& pair) {
    if (panel.size() < smallest_panel) {
        throw std::invalid_argument("A noise panel needs three or more samples.");
    }
    try {
        check_counts(panel);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(std::string("In the noise panel: ") + error.what());
    }
    if (panel.front().size() != pair.genes()) {
        throw std::invalid_argument("The noise panel has another number of genes than the pair.");
    }
    if (std::ranges::find_first_of(panel, pair.counts) != panel.end()) {
        throw std::invalid_argument("The noise panel holds one of the two samples that are being compared.");
    }
}

/// When the panel can serve, replaces `model` with its own and removes its factors from `ratios`.
PanelUse apply_panel(const Counts& panel, Ratios& ratios, NoiseModel& model) {
    constexpr double technical_bcv = 0.03;  // Repeat runs of one library stay under this.
    auto projected = ratios;
    auto learnt = learn_from_panel(panel, projected);
    if (!learnt) {
        return PanelUse::too_shallow;
    }
    // Such a panel cannot show which genes are noisy by nature.
    if (median(select_genes(learnt->explained, ratios.well_measured)) < panel_headroom * variance_at(technical_bcv)) {
        return PanelUse::too_alike;
    }
    ratios = std::move(projected);
    model = *std::move(learnt);
    model.cap = variance_at(capped_bcv);
    return PanelUse::used;
}

/// Sets what has to be assumed about the noise when there is no panel to learn it from.
Assumption assume_noise(std::size_t genes, const Options& options, NoiseModel& model) {
    model = {.relative = std::vector<double>(genes, 1), .explained = std::vector<double>(genes)};
    if (genes < enough_genes) {
        model.cap = infinity;
        model.least = variance_at(fallback_bcv);
        return Assumption::fallback;
    }
    model.cap = options.isogenic ? noise_floor : variance_at(capped_bcv);
    return options.isogenic ? Assumption::isogenic : Assumption::none;
}

/// Fits the ratios, which are those of the `detected` among all the `genes`.
void fill_in(Results& results, const Ratios& ratios, NoiseModel& model, std::span<const std::uint32_t> detected,
             std::size_t genes) {
    const auto check_finite = [](std::span<const double> values) {
        if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) {
            throw std::runtime_error("The counts span too many orders of magnitude to be reads.");
        }
    };
    check_finite(ratios.y);
    results.lopsidedness = model.lopsidedness = lopsidedness(ratios);
    const auto fitted = fit(ratios, model);
    check_finite(fitted.mean);

    const auto column = [&](double undetected, auto value_at) {
        std::vector<double> values(genes, undetected);
        for (std::size_t i = 0; i < detected.size(); ++i) {
            values[detected[i]] = value_at(i);
        }
        return values;
    };
    using std::numbers::log2e;
    // The ranking reads three quarters of the centre as signal, down to the noise of a BCV of 0.1. A wrong guess there
    // creates no call.
    const double noise = std::max(0.02, fitted.centre / 4);
    results.score = column(0, [&](std::size_t i) {
        return std::abs(ratios.y[i]) * std::sqrt(model.relative[i]) / (ratios.v[i] + model.relative[i] * noise);
    });
    std::vector<double> rank_key(genes);
    std::ranges::transform(results.score, rank_key.begin(), std::negate{});
    results.tests = {.log2fc = column(0, [&](std::size_t i) { return fitted.mean[i] * log2e; }),
                     .p = expand_genes(genes, detected, fitted.lfsr, 1),
                     .fdr = expand_genes(genes, detected, q_values(fitted.lfsr), 1),
                     .rank = mean_ranks(rank_key),
                     .reason = std::vector(genes, Reason::none)};
    results.raw = column(0, [&](std::size_t i) { return ratios.y[i] * log2e; });
    results.lower = column(missing, [&](std::size_t i) { return (fitted.mean[i] - 1.96 * fitted.sd[i]) * log2e; });
    results.upper = column(missing, [&](std::size_t i) { return (fitted.mean[i] + 1.96 * fitted.sd[i]) * log2e; });
    results.bcv = bcv_at(fitted.centre);
}

/// The same for the features that both sides have, leaving the rest untested.
void fill_in_logs(Results& results, const Ratios& ratios, NoiseModel& model, std::span<const double> baseline,
                  std::span<const double> cases) {
    const auto tested = on_both_sides(baseline, cases);
    fill_in(results, ratios, model, positions_where(tested.size(), [](auto) { return true; }), tested.size());
    results.tests = among_all(results.tests, tested, baseline, cases);
    for (auto* column : {&results.score, &results.raw, &results.lower, &results.upper}) {
        *column = expand_genes(baseline.size(), tested, *column);
    }
}

}  // namespace

double own_bcv(const TwoGroups& pair) {
    check_pair(pair);
    const auto ratios = MendedPair(pair.counts[0], pair.counts[1]).ratios(detected_genes(pair.counts));
    std::vector<double> excess(ratios.well_measured.size());
    std::ranges::transform(ratios.well_measured, excess.begin(),
                           [&](auto g) { return ratios.y[g] * ratios.y[g] / median_chi_square - ratios.v[g]; });
    const double least = excess.size() < enough_genes ? variance_at(fallback_bcv) : noise_floor;
    return bcv_at(std::max(least, median_in_place(excess)));
}

Results test_pair(const TwoGroups& pair, const Options& options, const Counts& panel) {
    check_pair(pair);
    const auto detected = tested_genes(pair.counts, options.min_count);
    const MendedPair mended(pair.counts[0], pair.counts[1]);
    auto ratios = mended.ratios(detected);
    Results results{.copies = mended.copies(), .background = mended.background()};
    NoiseModel model;
    if (!panel.empty()) {
        check_panel(panel, pair);
        results.panel = apply_panel(select_genes(panel, detected), ratios, model);
    }
    if (results.panel != PanelUse::used) {
        results.assumption = assume_noise(detected.size(), options, model);
    }
    fill_in(results, ratios, model, detected, pair.genes());
    return results;
}

Results test_logs(std::span<const double> baseline, std::span<const double> cases, const Options& options) {
    const auto tested = on_both_sides(baseline, cases);
    const Ratios ratios = ratios_of_logs(select_genes(baseline, tested), select_genes(cases, tested));
    NoiseModel model;
    Results results{.assumption = assume_noise(tested.size(), options, model)};
    fill_in_logs(results, ratios, model, baseline, cases);
    return results;
}

Results test_against_repeats(Assay assay, const Options& options) {
    if (assay.samples() < 3) {
        throw std::invalid_argument("A person's own noise needs two baseline samples or more.");
    }
    const bool are_counts = assay.kind == ValueKind::counts;
    if (are_counts) {
        check_counts(assay.values);
    } else {
        assay.values = log_values(assay);
    }
    const Sample tested = std::move(assay.values.back());
    assay.values.pop_back();
    const auto repeats = static_cast<double>(assay.samples());
    Sample pool = measured_means(assay.values);
    const auto genes = are_counts ? tested_genes({pool, tested}, options.min_count) : on_both_sides(pool, tested);
    if (are_counts) {
        std::ranges::transform(pool, pool.begin(), [repeats](double mean) { return std::round(mean * repeats); });
    }
    const Ratios ratios = ratios_between(assay.kind, pool, tested, genes);
    NoiseModel model;
    Results results{.assumption = assume_noise(genes.size(), options, model)};
    const OwnNoise noise = own_noise(assay, genes);
    model.relative = noise.relative;
    std::ranges::transform(noise.biological, model.explained.begin(),
                           [repeats](double variance) { return variance * (1 + 1 / repeats) / 2; });
    if (are_counts) {
        fill_in(results, ratios, model, genes, tested.size());
    } else {
        fill_in_logs(results, ratios, model, pool, tested);
    }
    return results;
}

}  // namespace nof1::adaptive
