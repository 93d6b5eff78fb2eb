#include "core/calls/changes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "core/assay/normalise.hpp"
#include "core/assay/select.hpp"

namespace nof1 {
namespace {

/// The tested coefficient of the log counts by least squares, which is a weighted sum of them.
std::vector<double> adjusted_ratios(const TwoGroups& scaled, const BlockedDesign& design) {
    LeastSquares solver(design);
    solver.weigh(std::vector<double>(design.rows(), 1));
    if (!solver.keeps(design.columns.size() - 1)) {
        throw std::invalid_argument("The design's columns are confounded.");
    }
    std::vector<double> ratios(scaled.genes());
    std::array<std::size_t, 2> next{0, scaled.baseline_size};
    for (std::size_t j = 0; j < design.rows(); ++j) {
        const Sample& sample = scaled.counts[next[design.columns.back()[j] == 1 ? 1 : 0]++];
        const double weight = solver.last_residual()[j] * solver.last_variance();
        // The weights sum to 0, so any constant may be taken off. This one leaves a gene with no reads at exactly 0.
        std::ranges::transform(ratios, sample, ratios.begin(),
                               [weight](double sum, double count) { return sum + weight * std::log2(2 * count + 1); });
    }
    return ratios;
}

}  // namespace

Changes measure_changes(Contrast contrast) {
    check_design(contrast);
    const bool is_plain = contrast.is_plain();
    const BlockedDesign design = contrast.blocked();
    const auto is_case = design.columns.back();
    TwoGroups groups = two_groups({.assay = std::move(contrast.assay), .design = {contrast.design.front(), is_case}});
    std::vector<std::uint8_t> measured(groups.genes());
    for (const auto g : detected_genes(groups.counts)) {
        measured[g] = 1;
    }
    const TwoGroups scaled = tmm_scaled(std::move(groups));
    return {is_plain ? log2_ratios(scaled) : adjusted_ratios(scaled, design), gene_means(scaled.counts),
            std::move(measured)};
}

}  // namespace nof1
