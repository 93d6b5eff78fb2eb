#include "core/reference/listing.hpp"

#include <bit>

#include "core/counts/normalise.hpp"
#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

std::int8_t directed(int size, double change) { return static_cast<std::int8_t>(change < 0 ? -size : size); }

}  // namespace

Changes measure_changes(const Comparison& comparison) {
    check_comparison(comparison);
    return {log2_ratios(comparison), gene_means(tmm_scaled(comparison.counts))};
}

std::vector<SignedTier> assign_tiers(const std::vector<double>& strict_fdr, const std::vector<double>& lenient_fdr,
                                     const std::vector<double>& change, double cut) {
    std::vector<SignedTier> tiers(change.size());
    for (std::size_t g = 0; g < change.size(); ++g) {
        if (!strict_fdr.empty() && strict_fdr[g] < cut) {
            tiers[g] = directed(confident, change[g]);
        } else if (!lenient_fdr.empty() && lenient_fdr[g] < cut) {
            tiers[g] = directed(candidate, change[g]);
        }
    }
    return tiers;
}

std::vector<std::int8_t> voted_directions(const Calls& calls, Voters voters, const Vote& vote,
                                          const std::vector<double>& change) {
    std::vector<std::int8_t> directions(change.size());
    for (std::size_t g = 0; g < calls.by_gene.size(); ++g) {
        directions[g] = directed(vote.passes(calls.by_gene[g], voters & calls.fitted) ? 1 : 0, change[g]);
    }
    return directions;
}

std::vector<std::uint32_t> order_by_votes(const std::vector<Verdict>& verdicts, const Calls& calls) {
    std::vector<double> fewness(calls.by_gene.size());
    std::vector<double> rank_sum(calls.by_gene.size());
    for (std::size_t g = 0; g < fewness.size(); ++g) {
        fewness[g] = -std::popcount(calls.by_gene[g]);
        for (const auto& verdict : verdicts) {
            rank_sum[g] += verdict.rank.empty() ? 0 : verdict.rank[g];
        }
    }
    return ascending_order(mean_ranks(fewness, rank_sum));
}

}  // namespace nof1
