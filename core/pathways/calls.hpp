#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/calls/tiers.hpp"
#include "core/pathways/set_tests.hpp"

namespace nof1 {

/// Fewer trusted genes than this are a finding about those genes, and not about a pathway.
inline constexpr std::uint32_t fewest_for_pathway = 5;

struct PathwayCalls {
    SetTest fisher;
    std::vector<std::int8_t> tiers;  ///< 0, `candidate` or `confident`, with no sign.
    /// That of a confident set's trusted genes, and otherwise the rank-sum test's. It is 0, for mixed, when a third or
    /// more of those genes go the other way, unless the set is a candidate.
    std::vector<std::int8_t> direction;
    std::vector<std::uint32_t> order;  ///< The tested sets: the confident ones first, and then by the rank-sum test.
};

/// A set is confident when Fisher's test finds it richer in `trusted` genes than others of like expression, and
/// otherwise a candidate when `rank_sum` finds it shifted. That test is passed in because it does not depend on the
/// cut.
/// @throws std::invalid_argument when the arguments are not over the same genes and sets.
[[nodiscard]] PathwayCalls call_pathways(const SetQuery& query, const SetTest& rank_sum,
                                         std::span<const std::int8_t> trusted, double cut);

}  // namespace nof1
