#include "core/calls/changes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "core/assay/normalise.hpp"
#include "core/assay/select.hpp"
#include "core/methods/limma/linear_fit.hpp"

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

Changes changes_of_logs(Contrast contrast) {
    const BlockedDesign design = contrast.blocked();
    const auto& is_case = design.columns.back();
    const Logs logs = log_values(std::move(contrast.assay));
    const std::size_t features = logs.front().size();
    Changes changes{std::vector<double>(features), measured_means(logs), std::vector<std::uint8_t>(features),
                    std::vector<std::int8_t>(features)};
    limma::LinearFit fit(design);
    std::vector<double> values(logs.size());
    for (std::size_t g = 0; g < features; ++g) {
        std::array<int, 2> seen{};
        for (std::size_t j = 0; j < logs.size(); ++j) {
            values[j] = logs[j][g];
            seen[is_case[j] == 0 ? 0 : 1] |= std::isnan(values[j]) ? 0 : 1;
        }
        const double change = seen[0] + seen[1] == 2 ? fit(values).change : missing;
        changes.measured[g] = std::isnan(change) ? 0 : 1;
        changes.log2fc[g] = std::isnan(change) ? 0 : change;
        changes.mean[g] = std::isnan(changes.mean[g]) ? 0 : std::exp2(changes.mean[g]);
        changes.one_sided[g] = static_cast<std::int8_t>(seen[1] - seen[0]);
    }
    return changes;
}

}  // namespace

Changes measure_changes(Contrast contrast) {
    check_design(contrast);
    if (contrast.assay.kind != ValueKind::counts) {
        return changes_of_logs(std::move(contrast));
    }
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
