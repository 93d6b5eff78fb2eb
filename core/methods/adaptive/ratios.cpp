#include "core/methods/adaptive/ratios.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "core/assay/counts.hpp"
#include "core/assay/logs.hpp"
#include "core/assay/select.hpp"
#include "core/methods/adaptive/trend.hpp"
#include "core/numerics/order.hpp"

namespace nof1::adaptive {
namespace {

/// The genes with 30 reads or more or, when those are too few, the largest. With fewer reads, sampling hides the
/// biological noise.
std::vector<std::uint32_t> best_measured(std::vector<double> reads) {
    auto genes = positions_where(reads.size(), [&](auto g) { return reads[g] >= 30; });
    if (genes.size() < enough_genes) {
        std::ranges::transform(reads, reads.begin(), std::negate{});
        genes = ascending_order(reads);
        genes.resize(std::min(genes.size(), enough_genes));
    }
    return genes;
}

double log_depth_ratio(std::span<const double> a, std::span<const double> b) {
    std::vector<double> reads;
    std::vector<double> ratios;
    for (std::size_t g = 0; g < a.size(); ++g) {
        if (a[g] > 0 && b[g] > 0) {
            reads.push_back(a[g] + b[g]);
            ratios.push_back(std::log(b[g] / a[g]));
        }
    }
    return ratios.empty() ? std::log(total(b) / total(a)) : median(select_genes(ratios, best_measured(reads)));
}

}  // namespace

Ratios log_ratios(std::span<const double> baseline, std::span<const double> cases) {
    const double offset = log_depth_ratio(baseline, cases);
    const double p = 1 / (1 + std::exp(-offset));
    const double q = 1 / (1 + std::exp(offset));
    Ratios ratios;
    std::vector<double> sizes;
    for (std::size_t g = 0; g < baseline.size(); ++g) {
        // One extra read, shared by depth, keeps a ratio with 0 finite.
        const double a = baseline[g] + q;
        const double b = cases[g] + p;
        const double n = a + b;
        const double log_a = std::log(a / (n * q));
        const double log_b = std::log(b / (n * p));
        const double y = log_b - log_a;
        // With this v, y / √v is the signed root of the binomial deviance, which is near normal even at low counts.
        ratios.v.push_back(std::abs(y) < 0.001 ? 1 / (n * p * q) : y * y / (2 * (a * log_a + b * log_b)));
        ratios.y.push_back(y);
        sizes.push_back(2 * (baseline[g] * p + cases[g] * q));
        ratios.x.push_back(std::log10(std::max(sizes.back(), 1e-300)));
    }
    ratios.well_measured = best_measured(std::move(sizes));
    return ratios;
}

Ratios ratios_of_logs(std::span<const double> baseline, std::span<const double> cases) {
    Ratios ratios{.well_measured = positions_where(baseline.size(), [](auto) { return true; })};
    std::vector<double> variances;
    for (const auto g : ratios.well_measured) {
        ratios.y.push_back((cases[g] - baseline[g]) * std::numbers::ln2);
        ratios.x.push_back(cases[g] + baseline[g]);
        variances.push_back(ratios.y[g] * ratios.y[g] / median_chi_square);
    }
    ratios.x = percentiles(ratios.x);
    std::ranges::transform(ratios.x, ratios.x.begin(), [](double share) { return 1 + 3 * share; });
    // Noise rises steeply among the faintest features, which takes narrow bins to follow.
    ratios.v = Trend(ratios.x, variances, ratios.well_measured, 24).fit(std::vector<double>(variances.size(), 1));
    const double least = std::ranges::min(ratios.v);
    // Precise values, such as repeat runs of a spectrometer, are wrong by sporadic leaps, which the model gives to `v`.
    // Where even the quietest features vary by more than this, the biological noise's own tails cover such leaps.
    constexpr double precise = 0.01;
    const double share = least > precise ? precise / least : 1;
    std::ranges::transform(ratios.v, ratios.v.begin(),
                           [=](double v) { return std::max(share * (v - 0.8 * least), 1e-5); });
    return ratios;
}

double lopsidedness(const Ratios& ratios) {
    // From 100 reads on, the sampling of reads no longer skews a log ratio.
    auto y = select_genes(ratios.y, positions_where(ratios.y.size(), [&](auto g) { return ratios.x[g] >= 2; }));
    if (y.size() < enough_genes) {
        return 1;
    }
    const double centre = median_in_place(y);
    const double above = quantile_in_place(y, 0.75) - centre;
    const double below = centre - quantile_in_place(y, 0.25);
    // Real changes alone seldom put one quartile 1.22 times as far out as the other; the rest allows for chance.
    const double excess = std::max(above / below, below / above) / (1.22 + 3 / std::sqrt(y.size()));
    // The tail of such a bias grows faster than its quartile. The limit leaves room for large changes that go one way.
    return std::copysign(excess > 1 ? std::min(std::pow(excess, 7), 5.0) : 1, above - below);
}

}  // namespace nof1::adaptive
