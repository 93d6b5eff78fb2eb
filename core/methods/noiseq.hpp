#pragma once

#include <cstdint>
#include <vector>

#include "core/assay/two_groups.hpp"
#include "core/methods/gene_tests.hpp"
#include "core/methods/noiseq/scale.hpp"

namespace nof1::noiseq {

struct Options {
    /// The papers used none, which reads depth as change. Ignored with replicates, which are scaled per million.
    Norm norm = Norm::tmm;
    std::uint64_t seed = 1;  ///< Both forms draw random numbers, and another seed gives slightly different values.
};

// In both forms, `p` and `fdr` are one less NOISeq's probability of a change.

struct PairResults {
    GeneTests tests;
    std::vector<double> difference;  ///< Case less baseline, after normalising: NOISeq's D, with its sign.
};

/// NOISeq-sim (Tarazona and others 2011): `noiseq(replicates = "no")`.
/// 1. Draw three technical replicates from each sample, each with about a fifth of its reads.
/// 2. Pool the log ratios and differences between those replicates, as the noise.
/// 3. A gene's probability is the share of the noise that it exceeds in both.
/// @throws std::runtime_error when a sample is too shallow to draw from.
[[nodiscard]] PairResults test_pair(const TwoGroups& pair, const Options& options = {});

struct GroupResults {
    GeneTests tests;
    std::vector<double> theta;
    double unchanged_share = 1;
};

/// NOISeqBio (Tarazona and others 2015): `noiseqbio`.
/// 1. Scale to reads per million, and set aside the genes of low count.
/// 2. Average each gene's moderated log ratio and moderated difference, to give theta.
/// 3. Draw a null for theta by permuting the samples or, with under ten, by splitting clusters of similar genes.
/// 4. A gene's probability is one less its local false discovery rate, from the two kernel densities.
/// @throws std::exception when a group has one sample, or the genes are too few or do not vary.
[[nodiscard]] GroupResults test_groups(const TwoGroups& groups, const Options& options = {});

}  // namespace nof1::noiseq
