#pragma once

#include <cstdint>
#include <span>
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

/// A test of whether the subjects change alike, for each gene or gene set. All is missing for one that was not tested.
struct SharedChange {
    std::vector<double> log2fc, lower, upper, p, fdr, rank;
};

/// A moderated t test that the subjects' changes centre on 0. It stands in for a paired test where, as for gene sets,
/// only the changes are known. With under two subjects nothing is tested.
[[nodiscard]] SharedChange test_changes(const std::vector<SubjectSummary>& subjects);

/// Counts of subjects, for each gene or gene set.
struct Recurrence {
    std::vector<std::uint32_t> rose;  ///< By the sign of their change alone.
    std::vector<std::uint32_t> fell;
    std::vector<std::uint32_t> higher;  ///< In either tier.
    std::vector<std::uint32_t> lower;
    std::vector<std::uint32_t> confident_higher;
    std::vector<std::uint32_t> confident_lower;
    /// The subject to whom the change is private, or -1. It must be confident in that subject and in a tier for no
    /// other, while the others plainly did not change that way: not being called is not enough.
    std::vector<std::int32_t> private_to;
};

/// `shared_way` is the sign of each change that the subjects surely share, and otherwise 0.
/// @throws std::invalid_argument when the arguments are not over the same genes.
[[nodiscard]] Recurrence count_recurrence(const std::vector<SubjectSummary>& subjects,
                                          std::span<const std::int8_t> shared_way);

/// Of the subjects who have a change.
/// @throws std::invalid_argument when they are not over the same genes.
[[nodiscard]] std::vector<double> median_changes(const std::vector<std::vector<float>>& subjects);

/// The sign of each change whose fdr is under the cut.
[[nodiscard]] std::vector<std::int8_t> shared_ways(const SharedChange& shared, double cut);

/// By the shared test's `rank`. Among the untested, most subjects in one direction come first; then most confident
/// ones, then the largest median change.
[[nodiscard]] std::vector<std::uint32_t> order_by_recurrence(const Recurrence& recurrence,
                                                             std::span<const double> median_change,
                                                             std::span<const double> rank);

}  // namespace nof1
