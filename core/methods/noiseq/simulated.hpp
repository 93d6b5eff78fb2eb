#pragma once

#include <vector>

#include "core/methods/noiseq/scale.hpp"
#include "core/numerics/random.hpp"

namespace nof1::noiseq {

struct PairResult {
    std::vector<double> log2fc;
    std::vector<double> difference;  ///< Case less baseline, after normalising.
    std::vector<double> probability;
};

/// NOISeq-sim (Tarazona and others 2011). Technical replicates are simulated from each sample, and a gene's probability
/// is the share of their differences that its own exceeds, both as a ratio and in reads.
/// Every gene of `pair` has a read in one sample at least.
/// @throws std::runtime_error when a sample is too shallow to simulate from.
[[nodiscard]] PairResult compare_pair(const Counts& pair, Norm norm, Random& random);

}  // namespace nof1::noiseq
