#pragma once

// One subject's changes over time.

#include <cstdint>
#include <span>
#include <vector>

#include "core/calls/changes.hpp"
#include "core/calls/recurrence.hpp"
#include "core/calls/tiers.hpp"

namespace nof1 {

/// For each gene or gene set.
struct Course {
    std::vector<std::int32_t> first;  ///< The first time at which it was in a tier, or -1.
    std::vector<std::int32_t> peak;   ///< The time of its largest change, among those of its best tier.
    /// 1 where it was in a tier, and at the last time is in none and back inside the normal band.
    std::vector<std::uint8_t> returned;
    std::vector<std::uint32_t> order;  ///< By best tier, and then by the peak's size in widths of the band.
};

/// The tiers of one time, with candidates added: genes that changed twofold or more, and by twice the normal band. When
/// much of the genome moves, as on activation, one pair cannot tell any of it from noise, but the band can.
/// @throws std::invalid_argument when the arguments are not over the same genes.
[[nodiscard]] std::vector<SignedTier> with_candidates(std::vector<SignedTier> tiers, const Changes& changes,
                                                      std::span<const double> band, double min_mean);

/// @throws std::invalid_argument when there is no time, or the times and the band are not over the same rows.
[[nodiscard]] Course trace_course(const std::vector<SubjectSummary>& times, std::span<const double> band);

}  // namespace nof1
