#include "core/methods/deseq2/dispersion.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/methods/deseq/scaled.hpp"
#include "core/numerics/missing.hpp"

namespace nof1::deseq2 {
namespace {

// Every bound, step and tolerance in this file is DESeq2's, since its estimates depend on where its searches stop.
constexpr double smallest = 1e-8;  ///< `minDisp`.
constexpr int most_trials = 100;   ///< `maxit`.

struct Ascent {
    double place;
    double first_value, last_value;
    int trials = 0;
};

/// Gradient ascent with Armijo's rule.
Ascent ascend(const auto& f, double start) {
    ValueAndSlope here = f(start);
    Ascent ascent{start, here.value, here.value};
    double length = 1;
    int moves = 0;
    while (ascent.trials < most_trials) {
        ++ascent.trials;
        if (const double aim = ascent.place + length * here.slope; aim < -30 || aim > 10) {
            length = (std::clamp(aim, -30.0, 10.0) - ascent.place) / here.slope;
        }
        const double place = ascent.place + length * here.slope;
        const ValueAndSlope there = f(place);
        if (there.value < here.value + 1e-4 * length * here.slope * here.slope) {
            length /= 2;
            continue;
        }
        ascent.place = place;
        const bool levelled = there.value - here.value < 1e-6;
        if (!levelled && place < -9 * std::numbers::ln10) {
            break;
        }
        ascent.last_value = there.value;
        if (levelled) {
            break;
        }
        here = there;
        length = std::min(1.1 * length, 1.0) / (++moves % 5 == 0 ? 2 : 1);
    }
    return ascent;
}

/// The best of a coarse grid, refined by a fine one.
double search_grid(const auto& f, double low, double high) {
    double best = low;
    for (int pass = 0; pass < 2; ++pass) {
        const double spacing = (high - low) / 19;
        double highest = -infinity;
        for (int i = 0; i < 20; ++i) {
            if (const double value = f(low + i * spacing).value; value > highest) {
                highest = value;
                best = low + i * spacing;
            }
        }
        low = best - spacing;
        high = best + spacing;
    }
    return best;
}

double largest_for(std::span<const double> counts) { return std::max(10.0, static_cast<double>(counts.size())); }

}  // namespace

double rough_dispersion(std::span<const double> counts, std::span<const double> factors, std::span<const double> fitted,
                        std::size_t freedom) {
    double rough = 0;
    for (std::size_t j = 0; j < counts.size(); ++j) {
        const double mean = std::max(fitted[j], 1.0);
        const double deviation = counts[j] / factors[j] - mean;
        rough += (deviation * deviation - mean) / (mean * mean);
    }
    rough /= static_cast<double>(freedom);
    return std::clamp(std::min(rough, deseq::Moments(counts, factors).dispersion()), smallest, largest_for(counts));
}

double gene_wise_dispersion(Model& model, std::span<const double> counts, std::vector<double>& means) {
    const double largest = largest_for(counts);
    const double start = model.start(counts, means);
    model.load(counts, means);
    const auto likelihood = [&model](double place) { return model.likelihood(place); };
    const Ascent ascent = ascend(likelihood, std::log(start));
    const bool gained = ascent.last_value >= ascent.first_value + 1e-6 * std::abs(ascent.first_value);
    double estimate = gained ? std::exp(ascent.place) : start;
    if ((ascent.trials == 1 || ascent.trials == most_trials) && estimate > 10 * smallest) {
        estimate = std::exp(search_grid(likelihood, std::log(smallest), std::log(largest)));
    }
    return std::clamp(estimate, smallest, largest);
}

double shrunken_dispersion(Model& model, std::span<const double> counts, std::span<const double> means,
                           double gene_wise, double trend, const Prior& prior) {
    const double log_gene_wise = std::log(gene_wise);
    const double log_trend = std::log(trend);
    // A dispersion outlier keeps its estimate.
    if (log_gene_wise > log_trend + 2 * prior.residual_sd) {
        return gene_wise;
    }
    const double largest = largest_for(counts);
    model.load(counts, means);
    const auto posterior = [&](double place) {
        const auto [value, slope] = model.likelihood(place);
        const double pull = (place - log_trend) / prior.variance;
        return ValueAndSlope{value - pull * (place - log_trend) / 2, slope - pull};
    };
    const Ascent ascent = ascend(posterior, gene_wise > 0.1 * trend ? log_gene_wise : log_trend);
    const double place =
        ascent.trials == most_trials ? search_grid(posterior, std::log(smallest), std::log(largest)) : ascent.place;
    return std::clamp(std::exp(place), smallest, largest);
}

}  // namespace nof1::deseq2
