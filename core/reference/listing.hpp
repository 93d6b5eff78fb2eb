#pragma once

#include <cstdint>
#include <vector>

#include "core/counts/counts.hpp"
#include "core/reference/calls.hpp"

namespace nof1 {

/// The axes of an MA plot, which no method's model affects.
struct Changes {
    std::vector<double> log2fc;
    std::vector<double> mean;  ///< Of the TMM-scaled counts; 0 for a gene with no reads.
};

[[nodiscard]] Changes measure_changes(const Comparison& comparison);

/// A tier with its direction: positive when higher in the case. 0 is neither tier.
using SignedTier = std::int8_t;
inline constexpr SignedTier candidate = 1;
inline constexpr SignedTier confident = 2;

/// Confident where `strict_fdr` is under the cut, else candidate where `lenient_fdr` is. Either may be empty.
[[nodiscard]] std::vector<SignedTier> assign_tiers(const std::vector<double>& strict_fdr,
                                                   const std::vector<double>& lenient_fdr,
                                                   const std::vector<double>& change, double cut);

/// +1 or -1 for the genes that pass the vote, by the sign of their change, and 0 for the rest.
[[nodiscard]] std::vector<std::int8_t> voted_directions(const Calls& calls, Voters voters, const Vote& vote,
                                                        const std::vector<double>& change);

/// Genes by their votes, most first, and then by their mean rank.
[[nodiscard]] std::vector<std::uint32_t> order_by_votes(const std::vector<Verdict>& verdicts, const Calls& calls);

}  // namespace nof1
