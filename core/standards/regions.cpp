#include "core/standards/regions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/assay/normalise.hpp"

namespace nof1 {
namespace {

GeneProfile profile_logs(const LogGroups& groups) {
    const auto before = measured_means(groups.baseline);
    const auto after = measured_means(groups.cases);
    GeneProfile profile{percentiles(measured_means(Logs{before, after})), std::vector<double>(before.size(), 1)};
    for (std::size_t g = 0; g < before.size(); ++g) {
        // No method can test a feature that one side lacks, so it lies outside every region.
        const bool is_compared = !std::isnan(after[g] - before[g]);
        profile.expression[g] = is_compared ? 100 * profile.expression[g] : 0;
        profile.fold[g] = is_compared ? std::exp2(std::abs(after[g] - before[g])) : 1;
    }
    return profile;
}

}  // namespace

GeneProfile profile_genes(Contrast contrast) {
    if (contrast.assay.kind != ValueKind::counts) {
        return profile_logs(log_groups(std::move(contrast)));
    }
    TwoGroups reference = two_groups(std::move(contrast));
    const auto factors = size_factors(reference.counts);
    for (std::size_t j = 0; j < reference.samples(); ++j) {
        for (double& count : reference.counts[j]) {
            count /= factors[j];
        }
    }
    GeneProfile profile{gene_means(reference.counts), gene_means(reference.baseline())};
    std::ranges::transform(profile.fold, gene_means(reference.cases()), profile.fold.begin(),
                           [](double a, double b) { return a == b ? 1 : std::max(a / b, b / a); });
    return profile;
}

std::vector<std::uint32_t> genes_in(const GeneProfile& profile, const Region& region) {
    // Written without a branch, since the processor cannot guess which genes are inside.
    std::vector<std::uint32_t> genes(profile.fold.size());
    std::size_t inside = 0;
    for (std::uint32_t g = 0; g < genes.size(); ++g) {
        genes[inside] = g;
        inside += static_cast<std::size_t>(region.holds(profile, g));
    }
    genes.resize(inside);
    return genes;
}

std::vector<Region> grid_cells(const Grid& grid) {
    std::vector<Region> cells;
    for (std::size_t i = 0; i < grid.folds.size(); ++i) {
        for (const double cutoff : grid.cutoffs) {
            cells.push_back({grid.folds[i], i + 1 < grid.folds.size() ? grid.folds[i + 1] : infinity, cutoff});
        }
    }
    return cells;
}

std::vector<Region> grid_thresholds(const Grid& grid) {
    auto thresholds = grid_cells(grid);
    for (auto& region : thresholds) {
        region.fold_to = infinity;
    }
    return thresholds;
}

}  // namespace nof1
