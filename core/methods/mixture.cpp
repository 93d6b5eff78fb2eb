#include "core/methods/mixture.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/counts/normalise.hpp"
#include "core/numerics/decay.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1::mixture {
namespace {

constexpr int max_iterations = 1000;

struct Component {
    double share, mean, sd;
};

/// The log of a component's share times its density, less the constant that all components have.
class LogTerm {
  public:
    explicit LogTerm(const Component& component)
        : mean_(component.mean),
          peak_(std::log(component.share / component.sd)),
          curvature_(0.5 / (component.sd * component.sd)) {}

    double operator()(double x) const { return peak_ - curvature_ * (x - mean_) * (x - mean_); }

  private:
    double mean_, peak_, curvature_;
};

/// Sums of a component's responsibilities, times the distance from its mean to the powers 0, 1 and 2.
struct Moments {
    double weight = 0, first = 0, second = 0;
};

struct Expectation {
    Moments low, high;
    double log_likelihood = 0;
};

struct Fit {
    Component low{0.5, 0.5, 1}, high{0.5, 3, 1};
    int iterations = 0;
    bool settled = false;
};

/// Inlined so that each of its two uses computes only the sums that it reads.
[[gnu::always_inline]] inline Expectation expect(std::span<const double> values, const Fit& fit) {
#pragma clang fp reassociate(on)
    // Each gene's likelihood is its larger term times a factor from 1 to 2, so one logarithm serves a block of genes.
    constexpr std::size_t block = 512;
    const LogTerm low(fit.low);
    const LogTerm high(fit.high);
    Expectation sums;
    for (std::size_t start = 0; start < values.size(); start += block) {
        double larger_terms = 0;
        double factors = 1;
        for (const double x : values.subspan(start, std::min(block, values.size() - start))) {
            const double log_odds = high(x) - low(x);
            const double smaller = decay(std::abs(log_odds));
            const double larger_share = 1 / (1 + smaller);
            const double r_high = (log_odds > 0 ? 1 : smaller) * larger_share;
            const double r_low = (log_odds > 0 ? smaller : 1) * larger_share;
            larger_terms += log_odds > 0 ? high(x) : low(x);
            factors *= 1 + smaller;
            sums.low.weight += r_low;
            sums.low.first += r_low * (x - fit.low.mean);
            sums.low.second += r_low * (x - fit.low.mean) * (x - fit.low.mean);
            sums.high.weight += r_high;
            sums.high.first += r_high * (x - fit.high.mean);
            sums.high.second += r_high * (x - fit.high.mean) * (x - fit.high.mean);
        }
        sums.log_likelihood += larger_terms + std::log(factors);
    }
    return sums;
}

/// Expectation and conditional maximisation: the means and the spreads each get an expectation step of their own.
Fit fit_components(std::span<const double> values) {
    const auto n = static_cast<double>(values.size());
    const auto move_mean = [n](Component& component, const Moments& moments) {
        component.share = moments.weight / n;
        component.mean += moments.first / moments.weight;
    };
    const auto move_sd = [n](Component& component, const Moments& moments) {
        component.share = moments.weight / n;
        component.sd = std::sqrt(moments.second / moments.weight);
        if (moments.weight < 1e-290 || component.sd < 1e-8) {
            throw std::runtime_error("The changes do not fall into a small and a large kind, so no mixture fits them.");
        }
    };
    Fit fit;
    for (double previous = -infinity;; ++fit.iterations) {
        const auto for_means = expect(values, fit);
        fit.settled = for_means.log_likelihood - previous <= 1e-8;
        if (fit.settled || fit.iterations == max_iterations) {
            break;
        }
        previous = for_means.log_likelihood;
        move_mean(fit.low, for_means.low);
        move_mean(fit.high, for_means.high);
        const auto for_spreads = expect(values, fit);
        move_sd(fit.low, for_spreads.low);
        move_sd(fit.high, for_spreads.high);
    }
    if (fit.low.mean > fit.high.mean) {
        std::swap(fit.low, fit.high);
    }
    return fit;
}

MethodResult run(const Task& task) {
    const bool scale = task.option("scale") == "yes";
    const auto counts = scale ? tmm_scaled(task.comparison.counts) : task.comparison.counts;
    std::vector<double> change(task.comparison.genes());
    std::ranges::transform(counts[0], counts[1], change.begin(),
                           [](double a, double b) { return std::abs(std::log2(a + 1) - std::log2(b + 1)); });
    // Sorted, so that the order of the genes cannot move the iteration at which the fit stops.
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
