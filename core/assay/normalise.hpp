#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/assay/two_groups.hpp"

namespace nof1 {

/// Trimmed mean of M-values (Robinson and Oshlack 2010), with geometric mean 1: edgeR's `calcNormFactors`.
/// `reference` fixes the sample that the others are compared with; edgeR picks the one with the most typical upper
/// quartile, and that is the default.
[[nodiscard]] std::vector<double> tmm_factors(const Counts& counts, std::optional<std::size_t> reference = {});

/// Each sample's total times its TMM factor.
[[nodiscard]] std::vector<double> tmm_library_sizes(const Counts& counts);

/// The counts, scaled to the geometric mean of their TMM library sizes.
[[nodiscard]] TwoGroups tmm_scaled(TwoGroups groups);

/// log2 of the case over the baseline, from each group's mean `scaled` count. Adding 0.5 to both keeps it finite.
[[nodiscard]] std::vector<double> log2_ratios(const TwoGroups& scaled);

/// Median-of-ratios size factors (Anders and Huber 2010): DESeq2's `estimateSizeFactors`.
/// When every gene has a zero somewhere, they are its `type = "poscounts"`, from the positive counts alone.
/// @throws std::runtime_error when a sample has no reads.
[[nodiscard]] std::vector<double> size_factors(const Counts& counts);

/// Whether some gene has a read in every sample, once the counts are rounded.
[[nodiscard]] bool has_gene_in_all(const Counts& counts);

/// Each gene's mean over `samples`.
[[nodiscard]] std::vector<double> gene_means(std::span<const Sample> samples);

[[nodiscard]] double geometric_mean(std::span<const double> values);

}  // namespace nof1
