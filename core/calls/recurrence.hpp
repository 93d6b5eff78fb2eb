#pragma once

#include <cstdint>
#include <vector>

#include "core/calls/tiers.hpp"

namespace nof1 {

/// With fewer subjects, the others are too few to show how far a change varies, and none is called private.
inline constexpr std::size_t fewest_for_private = 5;

/// All that a cohort keeps of one subject, for each gene or gene set.
struct SubjectSummary {
    std::vector<SignedTier> tiers;
    std::vector<float> change;
};

/// Counts of subjects, for each gene or gene set.
struct Recurrence {
    std::vector<std::uint32_t> higher;  ///< In either tier.
    std::vector<std::uint32_t> lower;
    std::vector<std::uint32_t> confident_higher;
    std::vector<std::uint32_t> confident_lower;
    std::vector<double> median_change;
    /// The subject to whom the change is private, or -1. It must be in a tier for that subject alone and lie more than
    /// 3 robust standard deviations from the others' median: not being called elsewhere
    /// is not enough.
    std::vector<std::int32_t> private_to;
};

[[nodiscard]] Recurrence count_recurrence(const std::vector<SubjectSummary>& subjects);

/// Most subjects in one direction first; then most confident ones, then the largest median change.
[[nodiscard]] std::vector<std::uint32_t> order_by_recurrence(const Recurrence& recurrence);

}  // namespace nof1
