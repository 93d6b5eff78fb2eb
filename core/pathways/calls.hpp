#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/calls/tiers.hpp"
#include "core/pathways/set_tests.hpp"

namespace nof1 {

struct PathwayCalls {
    SetTest fisher;
    std::vector<SignedTier> tiers;
    std::vector<std::int8_t> direction;  ///< That of the set's tier if it has one, else the rank-sum test's.
    std::vector<std::uint32_t> order;    ///< The tested sets, best first by the rank-sum test.
};

/// A set is confident when Fisher's test finds it rich in `trusted` genes, and otherwise a candidate when `rank_sum`
/// finds it shifted. That test is passed in because it does not depend on the cut.
/// @throws std::invalid_argument when the arguments are not over the same genes and sets.
[[nodiscard]] PathwayCalls call_pathways(const SetQuery& query, const SetTest& rank_sum,
                                         std::span<const std::int8_t> trusted, double cut);

}  // namespace nof1
