#include "core/methods/adaptive.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <stdexcept>

#include "core/counts/select.hpp"
#include "core/methods/adaptive/fit.hpp"
#include "core/methods/adaptive/panel.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1::adaptive {
namespace {

/// The variance of the log ratio of two samples with this biological coefficient of variation, and the reverse.
constexpr double variance_at(double bcv) { return 2 * bcv * bcv; }
double bcv_at(double variance) { return std::sqrt(variance / 2); }

void check_panel(const Task& task) {
    if (task.panel.size() < 3) {
        throw std::invalid_argument("A noise panel needs three or more samples.");
    }
    try {
        check_counts(task.panel);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(std::string("In the noise panel: ") + error.what());
    }
    if (task.panel.front().size() != task.comparison.genes()) {
        throw std::invalid_argument("The noise panel has another number of genes than the pair.");
    }
    if (std::ranges::find_first_of(task.panel, task.comparison.counts) != task.panel.end()) {
        throw std::invalid_argument("The noise panel holds one of the two samples that are being compared.");
    }
}

NoiseModel choose_model(const Task& task, std::span<const std::uint32_t> detected, Ratios& ratios,
                        std::vector<std::string>& notes) {
    if (!task.panel.empty()) {
        check_panel(task);
        auto projected = ratios;
        auto learnt = learn_from_panel(select_genes(task.panel, detected), projected);
        if (!learnt) {
            notes.emplace_back("The noise panel was ignored, because under 200 of its genes average 15 reads.");
        } else if (median(select_genes(learnt->ceiling, ratios.measured)) < 1.5 * variance_at(0.03)) {
            // So low a ceiling would turn ordinary biological noise into confident calls.
            notes.emplace_back(
                "The noise panel was ignored, because its samples differ no more than repeat runs of one library.");
        } else {
            notes.push_back("Noise was learnt from a panel of " + std::to_string(task.panel.size()) +
                            " samples, which are taken to be biological replicates of the baseline.");
            ratios = std::move(projected);
            return *std::move(learnt);
        }
    }
    NoiseModel model{.relative = std::vector<double>(detected.size(), 1),
                     .ceiling = std::vector(detected.size(), infinity),
                     .cap = variance_at(0.3)};
    if (detected.size() < enough_genes) {
        model.cap = infinity;
        model.least = variance_at(0.4);
        notes.emplace_back("Under 200 genes cannot show how noisy the pair is, so a BCV of at least 0.4 was assumed.");
    } else if (task.option("isogenic") == "yes") {
        model.cap = noise_floor;
        notes.emplace_back("The samples were taken to be isogenic. If they are not, many confident genes are false.");
    }
    return model;
}

/// For each gene, the mean lfsr of all genes whose own is no larger: the error rate of a list that ends there.
std::vector<double> q_values(std::span<const double> lfsr) {
    const auto order = ascending_order(lfsr);
    std::vector<double> q(lfsr.size());
    double sum = 0;
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        while (end < order.size() && tied(lfsr[order[end]], lfsr[order[first]])) {
            sum += lfsr[order[end++]];
        }
        for (std::size_t i = first; i < end; ++i) {
            q[order[i]] = sum / static_cast<double>(end);
        }
    }
    return q;
}

MethodResult run(const Task& task) {
    const auto detected = detected_genes(task.comparison.counts);
    const auto pair = select_genes(task.comparison.counts, detected);
    auto ratios = log_ratios(pair[0], pair[1]);
    MethodResult result;
    const auto model = choose_model(task, detected, ratios, result.notes);
    const auto fitted = fit(ratios, model);
    if (!std::ranges::all_of(fitted.mean, [](double mean) { return std::isfinite(mean); })) {
        throw std::runtime_error("The counts span too many orders of magnitude to be reads.");
    }

    const std::size_t genes = task.comparison.genes();
    const auto column = [&](double undetected, auto value_at) {
        std::vector<double> values(genes, undetected);
        for (std::size_t i = 0; i < detected.size(); ++i) {
            values[detected[i]] = value_at(i);
        }
        return values;
    };
    using std::numbers::log2e;
    // The ranking reads most of the centre as signal. A wrong guess there creates no call.
    const double noise = std::max(0.02, fitted.centre / 4);
    auto score = column(0, [&](std::size_t i) {
        return std::abs(ratios.y[i]) * std::sqrt(model.relative[i]) / (ratios.v[i] + model.relative[i] * noise);
    });
    result.log2fc = column(0, [&](std::size_t i) { return fitted.mean[i] * log2e; });
    result.p = spread_over(genes, detected, fitted.lfsr, 1);
    result.fdr = spread_over(genes, detected, q_values(fitted.lfsr), 1);
    result.reason.assign(genes, Reason::none);
    result.columns = {
        {"score", score},
        {"raw", column(0, [&](std::size_t i) { return ratios.y[i] * log2e; })},
        {"lower", column(missing, [&](std::size_t i) { return (fitted.mean[i] - 1.96 * fitted.sd[i]) * log2e; })},
        {"upper", column(missing, [&](std::size_t i) { return (fitted.mean[i] + 1.96 * fitted.sd[i]) * log2e; })},
    };
    std::ranges::transform(score, score.begin(), std::negate{});
    result.rank = mean_ranks(score);
    result.estimates = {{"bcv", bcv_at(fitted.centre)}};
    return result;
}

}  // namespace

Method row() {
    return {
        .id = "adaptive",
        .name = "Adaptive",
        .citation = "The adaptive method of nof1seq; false sign rates after Stephens (2017), Biostatistics 18:275-294",
        .pair = Form{.summary = "Learns how noisy the two samples are from the samples themselves, and calls only "
                                "the genes that stand clear of that noise.",
                     .options = {{.name = "isogenic",
                                  .label = "Genetically identical material",
                                  .help = "Say yes only for cell cultures or inbred strains: it finds more genes "
                                          "there, and false ones anywhere else.",
                                  .choices = {{"no", "No"}, {"yes", "Yes"}},
                                  .recommended = "no",
                                  .paper = "no",
                                  .isogenic = "yes"}},
                     .run = run},
        .in_paper = false,
        .takes_panel = true,
    };
}

}  // namespace nof1::adaptive
