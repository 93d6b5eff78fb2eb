#pragma once

#include "core/assay/two_groups.hpp"
#include "core/methods/gene_tests.hpp"
#include "core/methods/mixture/fit.hpp"

namespace nof1::mixture {

struct Options {
    /// Whether to scale the samples by TMM first. The published method does not, and reads depth as change.
    bool scale = true;
};

struct Results {
    GeneTests tests;  ///< `p` and `fdr` are both the posterior chance of no change, and `log2fc` is TMM's.
    Fit fit;
};

/// The mixture model of N-of-1-pathways MixEnrich (Li and others 2017), fitted as by mixtools' `normalmixEM`.
/// 1. Take the size of each gene's log2 ratio, adding 1 to both counts.
/// 2. Fit two normal components to the sizes that are not 0.
/// 3. Give each gene its posterior chance of belonging to the component with the lower mean.
/// @throws std::runtime_error when the sizes do not fall into two components.
[[nodiscard]] Results test_pair(const TwoGroups& pair, const Options& options = {});

/// The same on the sizes of the differences between log values.
[[nodiscard]] Results test_logs(std::span<const double> baseline, std::span<const double> cases);

}  // namespace nof1::mixture
