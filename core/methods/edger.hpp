#pragma once

#include <optional>
#include <vector>

#include "core/assay/two_groups.hpp"
#include "core/methods/gene_tests.hpp"
#include "core/numerics/missing.hpp"

namespace nof1::edger {

/// The BCVs that may be assumed: from that of technical replicates to far beyond any tissue's.
inline constexpr double least_bcv = 0.01;
inline constexpr double greatest_bcv = 3;

struct Options {
    /// The biological coefficient of variation. One pair cannot estimate it, so it is an assumption: 0.4 suits human
    /// tissue and 0.1 isogenic cultures. With none, each gene's is estimated from the replicates.
    std::optional<double> bcv = 0.4;
    /// The papers adjust one pair's p-values by Benjamini-Yekutieli, since genes move together.
    Adjustment adjustment = Adjustment::by;
};

struct Results {
    GeneTests tests;                     ///< A gene with no reads has a change of 0 and a p of 1.
    std::vector<double> log2cpm;         ///< `aveLogCPM`.
    std::vector<double> dispersion;      ///< Tagwise; empty when the BCV was given.
    double common_dispersion = missing;  ///< Missing when the BCV was given.
};

/// The exact negative binomial test of Robinson and Smyth (2008): edgeR's `calcNormFactors` and `exactTest`.
/// 1. Scale the library sizes by TMM.
/// 2. Square the BCV, or estimate dispersions as `estimateCommonDisp` and `estimateTagwiseDisp` do.
/// 3. Turn the counts into pseudo-counts at one common library size.
/// 4. Given each gene's total, double the smaller tail of its split between the groups.
/// @throws std::invalid_argument for a BCV out of range, or for none with one pair.
[[nodiscard]] Results test_groups(const TwoGroups& groups, const Options& options = {});

}  // namespace nof1::edger
