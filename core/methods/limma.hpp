#pragma once

#include <span>
#include <vector>

#include "core/assay/contrast.hpp"
#include "core/methods/gene_tests.hpp"
#include "core/methods/limma/linear_fit.hpp"

namespace nof1::limma {

struct Options {
    /// Lets the prior variance follow a feature's mean, since faint features are noisier. It is ignored for counts,
    /// where voom's weights do that.
    bool trend = true;
};

struct Results {
    GeneTests tests;  ///< Adjusted by Benjamini and Hochberg's procedure.
    std::vector<double> t;
    std::vector<double> lower;  ///< The 95% interval of `log2fc`.
    std::vector<double> upper;
    double prior_freedom = 0;
};

/// The moderated t test of Smyth (2004) on any design: limma's `eBayes` and `topTable`.
/// 1. For counts, filter the genes and fit them by voom. Other values are fitted as `log_values` gives them, without
/// the missing ones.
/// 2. Draw each gene's variance towards a prior that all of them give.
/// 3. Divide the tested coefficient by its error.
/// @throws std::invalid_argument for a design that cannot be fitted.
/// @throws std::runtime_error when too few genes are left.
[[nodiscard]] Results test_contrast(Contrast contrast, const Options& options = {});

}  // namespace nof1::limma
