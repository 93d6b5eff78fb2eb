#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/pathways/set_tests.hpp"

namespace nof1 {

/// For each set, the stronger one that says much the same, or -1. Going through `order`, a set is folded under the
/// first unfolded one of its collection and `direction` that shares three quarters of the smaller one's measured genes.
/// @throws std::invalid_argument when the arguments are not over the same genes and sets.
[[nodiscard]] std::vector<std::int32_t> fold_sets(const SetQuery& query, std::span<const std::uint32_t> order,
                                                  std::span<const std::int8_t> direction);

}  // namespace nof1
