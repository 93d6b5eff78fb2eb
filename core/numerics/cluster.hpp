#pragma once

#include <cstdint>
#include <vector>

namespace nof1 {

/// An order of the points that puts like beside like: the leaves of a tree by average linkage on Euclidean distance,
/// as R's `hclust(method = "average")` builds it. A missing coordinate counts as 0.
/// @throws std::invalid_argument when the points differ in length.
[[nodiscard]] std::vector<std::uint32_t> cluster_order(const std::vector<std::vector<double>>& points);

}  // namespace nof1
