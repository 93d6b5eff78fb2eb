#include "core/methods/adaptive/trend.hpp"

#include <algorithm>
#include <utility>

#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"

namespace nof1::adaptive {
namespace {

std::vector<std::uint32_t> sorted_by(std::span<const double> values, std::span<const std::uint32_t> genes) {
    auto order = ascending_order(select_genes(values, genes));
    std::ranges::transform(order, order.begin(), [&](std::uint32_t i) { return genes[i]; });
    return order;
}

/// The first of `sorted` at which the running weight reaches half of the whole.
std::uint32_t weighted_median(std::span<const std::uint32_t> sorted, std::span<const double> weights) {
    double whole = 0;
    for (const auto g : sorted) {
        whole += weights[g];
    }
    double running = 0;
    for (const auto g : sorted) {
        running += weights[g];
        if (running >= whole / 2) {
            return g;
        }
    }
    return sorted.back();
}

}  // namespace

Trend::Trend(std::span<const double> x, std::span<const double> values, std::span<const std::uint32_t> genes,
             std::size_t most_bins)
    : x_(x), values_(values) {
    const auto by_x = sorted_by(x, genes);
    // A median of fewer genes is unsteady.
    const std::size_t bins = std::clamp<std::size_t>(genes.size() / 200, 1, most_bins);
    const auto start = [&](std::size_t bin) { return (bin * genes.size() + bins - 1) / bins; };
    for (std::size_t bin = 0; bin < bins; ++bin) {
        const auto members = std::span(by_x).subspan(start(bin), start(bin + 1) - start(bin));
        bins_.push_back({median(select_genes(x, members)), sorted_by(values, members)});
    }
}

Polyline Trend::curve(std::span<const double> weights) const {
    std::vector<double> knots;
    std::vector<double> heights;
    double at_knot = 0;
    for (const auto& bin : bins_) {
        if (knots.empty() || knots.back() != bin.x) {
            knots.push_back(bin.x);
            heights.push_back(0);
            at_knot = 0;
        }
        heights.back() += (std::max(0.0, values_[weighted_median(bin.by_value, weights)]) - heights.back()) / ++at_knot;
    }
    return {std::move(knots), std::move(heights)};
}

std::vector<double> Trend::fit(std::span<const double> weights) const {
    std::vector<double> trend(x_.size());
    std::ranges::transform(x_, trend.begin(), curve(weights));
    return trend;
}

}  // namespace nof1::adaptive
