#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/standards/reference.hpp"

namespace nof1 {

/// A region of fewer voted genes is too small to be a standard.
inline constexpr std::uint32_t fewest_voted = 50;

/// A region, with how well the methods agree in it and how many genes pass the vote.
struct Step {
    Region region;
    double concordance = missing;
    std::uint32_t voted = 0;
};

/// The self-learning search. For each of the rising `targets` it finds, over every threshold of fold and expression,
/// the region that reaches the target and keeps the most voted genes; of equals, the most concordant. The answer is
/// exact: branch and bound rules out only boxes of thresholds that cannot hold a better region.
[[nodiscard]] std::vector<std::optional<Step>> learn_regions(const Reference& reference, Voters voters,
                                                             const Vote& vote, const std::vector<double>& targets);

struct TradeOff {
    double target = 0;  ///< The highest target for which the search gives this region.
    Step step;
};

/// Concordance against genes kept, at targets 0.005 apart. Each region appears once.
[[nodiscard]] std::vector<TradeOff> trade_off(const Reference& reference, Voters voters, const Vote& vote);

}  // namespace nof1
