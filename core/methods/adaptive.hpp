#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/assay/two_groups.hpp"
#include "core/methods/gene_tests.hpp"

namespace nof1::adaptive {

/// Two samples give each gene's variance one degree of freedom, which is too little to tell noisy genes from others.
inline constexpr std::size_t smallest_panel = 3;

/// The least BCV that is assumed when too few genes can show the noise: the usual figure for human tissue.
inline constexpr double fallback_bcv = 0.4;

struct Options {
    /// Declares that no gene is much noisier than the rest, as in cultures and inbred strains. It is off because it
    /// gives false calls in anything else. Ignored when a panel is used or the genes are too few.
    bool isogenic = false;
    /// Genes with a lower mean count are treated as those with no reads, once they have shown the libraries' faults.
    double min_count = 0;
};

enum class PanelUse : std::uint8_t {
    none,
    used,
    too_shallow,  ///< Ignored: too few of its genes are well expressed.
    too_alike,    ///< Ignored: its samples differ no more than technical replicates.
};

/// What stood in for a panel's knowledge of the noise.
enum class Assumption : std::uint8_t { none, isogenic, fallback };

struct Results {
    /// `p` is the local false sign rate, `fdr` its q-value, and `log2fc` the posterior mean.
    GeneTests tests;
    std::vector<double> score;  ///< What the genes are ranked by; larger is stronger.
    std::vector<double> raw;    ///< The normalised log2 ratio, not shrunken.
    std::vector<double> lower;  ///< The 95% interval of `log2fc`; missing for a gene with no reads.
    std::vector<double> upper;
    double bcv = 0;           ///< Of a typical gene. It includes small real changes, so it is an upper bound.
    double copies = 1;        ///< How often the worse library counts each molecule, which was allowed for.
    double background = 0;    ///< Reads that one library has in every gene, likewise.
    double lopsidedness = 1;  ///< How much wider the noise was taken to be on one side; negative for the lower.
    PanelUse panel = PanelUse::none;
    Assumption assumption = Assumption::none;
};

/// The BCV of a typical well-measured gene, were nothing changed, and no less than that of well-behaved cultures.
[[nodiscard]] double own_bcv(const TwoGroups& pair);

/// Empirical Bayes on one pair, with the noise learnt from the pair. It has no R package; the false sign rates are
/// those of ashr (Stephens 2017).
/// 1. Give each gene a log ratio, with depth and the libraries' faults allowed for, and its variance from the sampling
/// of reads.
/// 2. Given a `panel` of other baseline samples, remove the ways in which they vary and learn which genes are noisy.
/// 3. Fit the biological variance as a trend in expression, from the genes that look unchanged.
/// 4. Fit a mixture of effect sizes against that noise, and repeat from step 3.
/// 5. Take each gene's false sign rate and shrunken change from its posterior.
/// @throws std::invalid_argument for a panel that is too small, malformed or part of the pair.
[[nodiscard]] Results test_pair(const TwoGroups& pair, const Options& options = {}, const Counts& panel = {});

/// The same for log2 values, from step 3. A feature that either sample lacks is not tested.
/// @throws std::runtime_error when under two are left.
[[nodiscard]] Results test_logs(std::span<const double> baseline, std::span<const double> cases,
                                const Options& options = {});

/// One sample, the assay's last, against two or more of the same person's baseline. Their pool stands for the baseline,
/// and their scatter says which genes vary by themselves. Noise that the last sample shows beyond theirs spares no
/// gene.
/// @throws std::invalid_argument for fewer than three samples.
[[nodiscard]] Results test_against_repeats(Assay assay, const Options& options = {});

}  // namespace nof1::adaptive
