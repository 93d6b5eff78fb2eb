#pragma once

#include <vector>

#include "core/assay/two_groups.hpp"
#include "core/numerics/random.hpp"

namespace nof1::noiseq {

/// Values of the statistic when the samples' labels are permuted.
[[nodiscard]] std::vector<double> null_by_permutation(const TwoGroups& scaled, Random& random);

/// With too few samples to permute: values of the statistic when the counts of similar genes are pooled and split.
/// @throws std::runtime_error when there are too few distinct genes to cluster.
[[nodiscard]] std::vector<double> null_by_sharing(const TwoGroups& scaled, Random& random);

}  // namespace nof1::noiseq
