#include "core/pathways/calls.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/numerics/order.hpp"

namespace nof1 {

PathwayCalls call_pathways(const SetQuery& query, const SetTest& rank_sum, std::span<const std::int8_t> trusted,
                           double cut) {
    const std::size_t sets = query.sets.size();
    if (rank_sum.p.size() != sets || rank_sum.fdr.size() != sets || rank_sum.rank.size() != sets ||
        rank_sum.direction.size() != sets) {
        throw std::invalid_argument("The rank-sum test is not of these gene sets.");
    }
    PathwayCalls calls{.fisher = matched_fisher_test(query, trusted),
                       .tiers = std::vector<std::int8_t>(sets),
                       .direction = rank_sum.direction,
                       .order = ascending_order(rank_sum.rank)};
    const SetTest& fisher = calls.fisher;
    for (std::size_t set = 0; set < sets; ++set) {
        const auto hits = fisher.higher[set] + fisher.lower[set];
        if (hits >= fewest_for_pathway && fisher.fdr[set] < cut) {
            calls.tiers[set] = confident;
            calls.direction[set] = fisher.direction[set];
        } else if (rank_sum.fdr[set] < cut) {
            calls.tiers[set] = candidate;
        }
        const bool is_split = hits >= fewest_for_pathway && 3 * std::min(fisher.higher[set], fisher.lower[set]) >= hits;
        if (is_split && calls.tiers[set] != candidate) {
            calls.direction[set] = 0;
        }
    }
    std::erase_if(calls.order, [&](std::uint32_t set) { return std::isnan(rank_sum.p[set]); });
    std::ranges::stable_partition(calls.order, [&](std::uint32_t set) { return calls.tiers[set] == confident; });
    return calls;
}

}  // namespace nof1
