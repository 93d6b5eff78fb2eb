#pragma once

#include <cstdint>
#include <vector>

#include "core/assay/two_groups.hpp"
#include "core/methods/gene_tests.hpp"
#include "core/numerics/random.hpp"

namespace nof1::noiseq {

struct GroupResult {
    std::vector<Reason> reason;       ///< For every gene.
    std::vector<std::uint32_t> kept;  ///< The genes that were tested, to which the rest belong.
    std::vector<double> log2fc;
    std::vector<double> theta;
    std::vector<double> probability;
    double unchanged_share = 1;
};

/// NOISeqBio (Tarazona and others 2015): one less the local false discovery rate of a moderated statistic, against a
/// resampled null.
/// @throws std::exception when a group has one sample, or the genes are too few or do not vary.
[[nodiscard]] GroupResult compare_groups(const TwoGroups& groups, Random& random);

}  // namespace nof1::noiseq
