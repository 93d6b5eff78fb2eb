#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/assay/two_groups.hpp"
#include "core/methods/gene_tests.hpp"
#include "core/numerics/parametric_trend.hpp"

namespace nof1::deseq {

/// DESeq's `sharingMode`: which dispersion a gene is tested with.
enum class Sharing : std::uint8_t {
    maximum,   ///< The larger of its own and the trend's.
    fit_only,  ///< The trend's.
};

struct Options {
    /// The maximum keeps genes that are merely noisy from being called. Ignored for a pair, in which a gene's own
    /// dispersion is its change.
    Sharing sharing = Sharing::maximum;
    /// The papers adjust one pair's p-values by Benjamini-Yekutieli, since genes move together.
    Adjustment adjustment = Adjustment::by;
};

/// The samples that a dispersion trend was fitted to.
enum class FittedTo : std::uint8_t { pair, baseline, cases };

struct FittedTrend {
    FittedTo samples = FittedTo::pair;
    std::optional<ParametricTrend> parametric;  ///< Nothing when a local trend was used instead.
};

struct Results {
    GeneTests tests;
    std::vector<double> base_mean;  ///< Of the counts over their size factors.
    std::vector<double> baseline_dispersion;
    std::vector<double> case_dispersion;
    std::vector<FittedTrend> trends;  ///< One for a pair; otherwise one for each group that has replicates.
    bool rounded = false;             ///< Whether the counts had fractions.
};

/// The negative binomial test of Anders and Huber (2010): DESeq's `estimateDispersions` and `nbinomTest`.
/// 1. Round the counts, and find median-of-ratios size factors.
/// 2. Estimate each gene's dispersion by moments in each group (`method = "per-condition"`), or across the two samples
///    of a pair (`"blind"`).
/// 3. Fit a parametric trend of dispersion against mean or, if that fails in either group, a local one.
/// 4. Given each gene's total, double the smaller tail of its split between the groups.
/// @throws std::runtime_error when no size factors or no trend can be found.
[[nodiscard]] Results test_groups(const TwoGroups& groups, const Options& options = {});

}  // namespace nof1::deseq
