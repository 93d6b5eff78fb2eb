#pragma once

#include <cstddef>
#include <vector>

#include "core/calls/cohort/pool.hpp"

namespace nof1::cohort {

/// With fewer patients, each one's prediction would rest on a single other.
inline constexpr std::size_t fewest_for_help = 3;

/// Up to three separate sets of patients whose changes are alike, such as the responders or a subtype. Noise makes
/// such sets too, so that finding one proves nothing.
[[nodiscard]] std::vector<std::vector<std::size_t>> find_subgroups(const Group& all);

}  // namespace nof1::cohort
