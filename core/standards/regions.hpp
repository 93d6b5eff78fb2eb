#pragma once

#include <cstdint>
#include <vector>

#include "core/assay/contrast.hpp"
#include "core/numerics/missing.hpp"

namespace nof1 {

/// Where each gene lies, from the reference set's counts over their median-of-ratios size factors. For other
/// values, whose scale is arbitrary, expression is a percentile from 0 to 100 and the means are geometric.
struct GeneProfile {
    std::vector<double> expression;  ///< The mean over all samples.
    std::vector<double> fold;        ///< The larger condition mean over the smaller: 1 if equal, infinite if one is 0.
};

/// @throws std::invalid_argument as `two_groups` does.
[[nodiscard]] GeneProfile profile_genes(Contrast contrast);

/// The genes with expression > cutoff and fold_from <= fold < fold_to. An infinite fold is inside an open window.
struct Region {
    double fold_from = 1;
    double fold_to = infinity;
    double cutoff = 0;

    [[nodiscard]] bool holds(const GeneProfile& profile, std::size_t gene) const {
        const double fold = profile.fold[gene];
        const bool expressed = profile.expression[gene] > cutoff;
        const bool high_enough = fold >= fold_from;
        const bool open = fold_to == infinity;
        const bool low_enough = fold < fold_to;
        return expressed && high_enough && (open || low_enough);
    }
    bool operator==(const Region&) const = default;
};

[[nodiscard]] std::vector<std::uint32_t> genes_in(const GeneProfile& profile, const Region& region);

/// Both lists rise.
struct Grid {
    std::vector<double> folds;  ///< Where each window starts; it ends at the next, and the last is open.
    std::vector<double> cutoffs;
};

/// Every window at every cutoff, window by window.
[[nodiscard]] std::vector<Region> grid_cells(const Grid& grid);

/// The same with no upper end to the fold, in the order in which Algorithm 1 tries them.
[[nodiscard]] std::vector<Region> grid_thresholds(const Grid& grid);

}  // namespace nof1
