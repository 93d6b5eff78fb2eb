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

}  // namespace

DispersionSearch::DispersionSearch(std::span<const double> factors, std::vector<std::size_t> groups)
    : factors_(factors), groups_(std::move(groups)), largest_(std::max(10.0, static_cast<double>(factors.size()))) {}

void DispersionSearch::load(std::span<const double> counts) {
    likelihood_.clear();
    group_means_.clear();
    for (const std::size_t size : groups_) {
        const auto group = counts.subspan(group_means_.size(), size);
        const auto factors = factors_.subspan(group_means_.size(), size);
        const double mean = deseq::scaled_mean(group, factors);
        likelihood_.add_group(group, factors, mean);
        group_means_.insert(group_means_.end(), size, mean);
    }
}

double DispersionSearch::gene_wise(std::span<const double> counts) {
    load(counts);
    double rough = 0;
    for (std::size_t j = 0; j < counts.size(); ++j) {
        const double mean = std::max(group_means_[j], 1.0);
        const double deviation = counts[j] / factors_[j] - mean;
        rough += (deviation * deviation - mean) / (mean * mean);
    }
    rough /= static_cast<double>(degrees_of_freedom());
    const double start = std::clamp(std::min(rough, deseq::Moments(counts, factors_).dispersion()), smallest, largest_);

    const Ascent ascent = ascend(likelihood_, std::log(start));
    const bool gained = ascent.last_value >= ascent.first_value + 1e-6 * std::abs(ascent.first_value);
    double estimate = gained ? std::exp(ascent.place) : start;
    if ((ascent.trials == 1 || ascent.trials == most_trials) && estimate > 10 * smallest) {
        estimate = std::exp(search_grid(likelihood_, std::log(smallest), std::log(largest_)));
    }
    return std::clamp(estimate, smallest, largest_);
}

double DispersionSearch::shrunken(std::span<const double> counts, double gene_wise, double trend, const Prior& prior) {
    const double log_gene_wise = std::log(gene_wise);
    const double log_trend = std::log(trend);
    // A dispersion outlier keeps its estimate.
    if (log_gene_wise > log_trend + 2 * prior.residual_sd) {
        return gene_wise;
    }
    load(counts);
    const auto posterior = [&](double place) {
        const auto [value, slope] = likelihood_(place);
        const double pull = (place - log_trend) / prior.variance;
        return ValueAndSlope{value - pull * (place - log_trend) / 2, slope - pull};
    };
    const Ascent ascent = ascend(posterior, gene_wise > 0.1 * trend ? log_gene_wise : log_trend);
    const double place =
        ascent.trials == most_trials ? search_grid(posterior, std::log(smallest), std::log(largest_)) : ascent.place;
    return std::clamp(std::exp(place), smallest, largest_);
}

}  // namespace nof1::deseq2
