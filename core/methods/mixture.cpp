#include "core/methods/mixture.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/counts/normalise.hpp"
#include "core/methods/mixture/fit.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1::mixture {
namespace {

MethodResult run(const Task& task) {
    const bool scale = task.option("scale") == "yes";
    const auto counts = scale ? tmm_scaled(task.comparison.counts) : task.comparison.counts;
    std::vector<double> change(task.comparison.genes());
    std::ranges::transform(counts[0], counts[1], change.begin(),
                           [](double a, double b) { return std::abs(std::log2(a + 1) - std::log2(b + 1)); });
    std::vector<double> fitted;
    for (const auto g : ascending_order(change)) {
        if (change[g] > 0) {
            fitted.push_back(change[g]);
        }
    }
    if (fitted.size() < 2) {
        throw std::runtime_error("Fewer than two genes differ between the samples, so there is no mixture to fit.");
    }
    const auto fit = fit_components(fitted);

    const LogTerm low(fit.low);
    const LogTerm high(fit.high);
    MethodResult result{.log2fc = log2_ratios(task.comparison), .reason = std::vector(change.size(), Reason::none)};
    std::vector<double> odds_against;
    for (const double x : change) {
        odds_against.push_back(x > 0 ? low(x) - high(x) : infinity);
        result.p.push_back(1 - 1 / (1 + std::exp(odds_against.back())));
    }
    result.fdr = result.p;
    result.rank = mean_ranks(odds_against);
    result.estimates = {{"changed_share", fit.high.share}, {"changed_mean", fit.high.mean},
                        {"changed_sd", fit.high.sd},       {"unchanged_mean", fit.low.mean},
                        {"unchanged_sd", fit.low.sd},      {"iterations", static_cast<double>(fit.iterations)}};
    if (!scale) {
        result.notes.emplace_back("The mixture used raw counts, so it reads a difference in depth as change.");
    }
    if (!fit.settled) {
        result.notes.emplace_back("The mixture's fit was still moving when it was stopped after 1,000 rounds.");
    }
    if (fit.high.sd < fit.low.sd) {
        result.notes.emplace_back(
            "The mixture's group of large changes came out the narrower of the two, so the very largest changes may "
            "be marked down.");
    }
    return result;
}

}  // namespace

Method row() {
    return {
        .id = "mixture",
        .name = "Mixture",
        .citation = "Li, Schissler, Gardeux and others (2017), BMC Medical Genomics 10(Suppl 1):27",
        .pair = Form{.summary = "Sorts genes into small and large changes by fold change alone, so genes with few "
                                "reads are easily mistaken for changed.",
                     .options = {{.name = "scale",
                                  .label = "Even out sequencing depth",
                                  .help = "Without this, the more deeply sequenced sample looks higher in every gene.",
                                  .choices = {{"yes", "Yes"}, {"no", "No, as published"}},
                                  .recommended = "yes",
                                  .paper = "no"}},
                     .run = run},
        .true_fdr = false,
    };
}

}  // namespace nof1::mixture
