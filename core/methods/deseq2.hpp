#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/assay/contrast.hpp"
#include "core/methods/gene_tests.hpp"
#include "core/numerics/parametric_trend.hpp"

namespace nof1::deseq2 {

struct Options {
    /// The papers adjust one pair's p-values by Benjamini-Yekutieli, since genes move together. Independent filtering
    /// is tuned to Benjamini-Hochberg, and is done for that alone.
    Adjustment adjustment = Adjustment::by;
};

struct Results {
    GeneTests tests;
    std::vector<double> base_mean;  ///< Of the counts over their size factors.
    std::vector<double> dispersion;
    std::vector<double> log2fc_error;  ///< The standard error: `lfcSE`.
    std::vector<double> z;
    std::optional<ParametricTrend> trend;    ///< Nothing when a local trend was used instead.
    double prior_variance = 0;               ///< Of ln dispersion about the trend.
    std::optional<double> filter_threshold;  ///< The lowest `base_mean` that was adjusted, if genes were filtered.
    std::size_t replaced = 0;                ///< Genes in which outlying counts were replaced.
    bool rounded = false;                    ///< Whether the counts had fractions.
};

/// The Wald test of Love, Huber and Anders (2014): DESeq2's `DESeq` and `results`, without shrinking fold changes.
/// 1. Round the counts, and find median-of-ratios size factors.
/// 2. Estimate each gene's dispersion from its Cox-Reid adjusted likelihood. A pair stands in for two replicates.
/// 3. Fit a trend of dispersion against mean, and shrink each gene's estimate towards it.
/// 4. Fit a negative binomial regression on the design, and divide the change by its standard error.
/// 5. Replace outlying counts, or withhold the gene's p-value, by Cook's distance.
/// 6. Filter out genes of low mean, and adjust the rest.
/// @throws std::invalid_argument for a design that cannot be fitted.
/// @throws std::runtime_error when the samples do not vary, or no size factors or no trend can be found.
[[nodiscard]] Results test_contrast(Contrast contrast, const Options& options = {});

}  // namespace nof1::deseq2
