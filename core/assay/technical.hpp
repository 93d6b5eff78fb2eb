#pragma once

// Finds the samples that are lanes or technical replicates of one library. As with the sample checks, some samples
// choose the genes, so that a large table never has to be in memory whole.

#include <cstdint>
#include <vector>

#include "core/assay/counts.hpp"

namespace nof1 {

/// The 2,000 genes with most reads, the best first. They show the smallest differences.
/// @throws std::invalid_argument when there is no sample, or the samples differ in length.
[[nodiscard]] std::vector<std::uint32_t> best_expressed(const Counts& counts);

/// Given the counts of those genes, numbers the samples so that those which differ by little more than the sampling of
/// reads share a number. Samples that differ by less are copies, and do not. Nor do those too shallow to tell.
/// @throws std::invalid_argument as `best_expressed` does.
[[nodiscard]] std::vector<std::uint32_t> same_libraries(const Counts& counts);

}  // namespace nof1
