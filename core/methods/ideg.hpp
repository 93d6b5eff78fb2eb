#pragma once

#include <vector>

#include "core/assay/two_groups.hpp"
#include "core/methods/gene_tests.hpp"
#include "core/methods/ideg/local_fdr.hpp"

namespace nof1::ideg {

struct Options {
    /// Whether to even out the depths first, by edgeR's pseudo-counts. The papers did not, but without it a deeper
    /// sample looks higher in every gene.
    bool normalise = true;
};

struct Results {
    GeneTests tests;  ///< `p` and `fdr` are both the local false discovery rate, and `log2fc` is TMM's.
    std::vector<double> z;
    double size = 0;  ///< The negative binomial size, 1 / dispersion, that all genes share.
    Null null;
    bool coarse = false;     ///< Whether extreme genes left the histogram of z too coarse for precise rates.
    double depth_ratio = 1;  ///< The larger depth over the smaller, as analysed: 1 after normalising.
};

/// The method of Li, Zhang and Lussier (2017): the iDEG package's `iDEG` for negative binomial counts.
/// 1. Estimate one dispersion from the differences within each percentile of the baseline.
/// 2. Transform both samples so that their variance is the same at every mean.
/// 3. Divide each gene's difference by the robust standard deviation of all of them, to give z.
/// 4. Find each z's local false discovery rate against an empirical null, as locfdr does.
/// @throws std::runtime_error when the genes do not vary, or no null can be fitted.
[[nodiscard]] Results test_pair(const TwoGroups& pair, const Options& options = {});

}  // namespace nof1::ideg
