#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "core/assay/checks.hpp"

namespace nof1::checks {

/// Added before taking logs, so that genes with few reads do not drown the rest in sampling noise.
inline constexpr float pseudo_count = 4;

struct LogProfiles {
    Eigen::MatrixXf values;  ///< Genes by samples: the natural log of scaled reads plus the pseudo-count.
    Eigen::ArrayXf sizes;    ///< What each sample's reads were divided by.
};

[[nodiscard]] LogProfiles log_profiles(std::span<const SampleProfile> profiles);

[[nodiscard]] std::vector<float> correlations(Eigen::MatrixXf logs);

/// Fills in the first two principal components, as `prcomp` would, in log2 units. Each has the sign that makes its
/// furthest sample positive.
void add_components(Eigen::MatrixXf logs, SampleChecks& result);

}  // namespace nof1::checks
