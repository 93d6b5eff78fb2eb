#include "core/pathways/calls.hpp"

#include <cmath>
#include <stdexcept>

#include "core/numerics/order.hpp"
#include "core/numerics/sign.hpp"

namespace nof1 {

PathwayCalls call_pathways(const SetQuery& query, const SetTest& rank_sum, std::span<const std::int8_t> trusted,
                           double cut) {
    const std::size_t sets = query.sets.size();
    if (rank_sum.p.size() != sets || rank_sum.rank.size() != sets || rank_sum.direction.size() != sets) {
        throw std::invalid_argument("The rank-sum test is not of these gene sets.");
    }
    PathwayCalls calls{.fisher = fisher_test(query, trusted),
                       .direction = rank_sum.direction,
                       .order = ascending_order(rank_sum.rank)};
    calls.tiers = cut_tiers({.fdr = calls.fisher.fdr, .direction = calls.fisher.direction},
                            {.fdr = rank_sum.fdr, .direction = rank_sum.direction}, sets, cut);
    for (std::size_t set = 0; set < sets; ++set) {
        if (calls.tiers[set] != 0) {
            calls.direction[set] = sign(calls.tiers[set]);
        }
    }
    std::erase_if(calls.order, [&](std::uint32_t set) { return std::isnan(rank_sum.p[set]); });
    return calls;
}

}  // namespace nof1
