#include "core/calls/listing.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <utility>

#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/sign.hpp"

namespace nof1 {
namespace {

/// The majority's calls, which are both the one tier of a comparison of groups and its trusted genes.
Tiers majority_tier(std::span<const Evidence> evidence, const Calls& calls, Voters voters,
                    std::span<const double> log2fc) {
    const Vote majority{VoteRule::majority};
    std::vector<std::int8_t> directions(log2fc.size());
    for (std::size_t g = 0; g < directions.size(); ++g) {
        if (!majority.passes(calls.by_gene[g] & voters, voters)) {
            continue;
        }
        int lean = 0;
        for (std::size_t m = 0; m < evidence.size(); ++m) {
            if ((calls.by_gene[g] & voters & voter(m)) != 0 && !evidence[m].direction.empty()) {
                lean += evidence[m].direction[g];
            }
        }
        directions[g] = directed(1, lean != 0 ? lean : log2fc[g]);
    }
    return {.by_gene = directions, .trusted = directions};
}

/// Most votes first, and then by mean rank.
std::vector<std::uint32_t> order_by_votes(std::span<const Evidence> evidence, const Calls& calls) {
    std::vector<double> minus_votes(calls.by_gene.size());
    std::vector<double> rank_sum(calls.by_gene.size());
    for (std::size_t g = 0; g < minus_votes.size(); ++g) {
        minus_votes[g] = -std::popcount(calls.by_gene[g]);
        for (const auto& one : evidence) {
            rank_sum[g] += one.rank.empty() ? 0 : one.rank[g];
        }
    }
    return ascending_order(mean_ranks(minus_votes, rank_sum));
}

std::vector<double> gsea_scores(std::span<const std::uint32_t> order, std::span<const double> own_score,
                                std::span<const std::int8_t> direction, std::span<const std::uint8_t> measured) {
    std::vector<double> scores(order.size(), missing);
    for (std::size_t place = 0; place < order.size(); ++place) {
        if (const auto g = order[place]; measured[g] != 0) {
            const double by_place = 1 - static_cast<double>(place) / static_cast<double>(order.size());
            scores[g] = direction[g] * (own_score.empty() ? by_place : own_score[g]);
        }
    }
    return scores;
}

}  // namespace

GeneList list_genes(std::span<const Evidence> evidence, const Changes& changes, const ListOptions& options) {
    const std::size_t genes = changes.log2fc.size();
    if (changes.measured.size() != genes) {
        throw std::invalid_argument("The changes must say of every gene whether it was measured.");
    }
    for (const auto& one : evidence) {
        check_evidence(one, genes);
    }
    GeneList list{.calls = call_genes(evidence, {.fdr = options.cut}), .direction = signs(changes.log2fc)};
    list.calls.by_gene.resize(genes);
    list.intersections = intersections(list.calls.by_gene);

    const auto lead = std::ranges::find_if(
        evidence, [&](const Evidence& one) { return one.method == options.lead && !one.fdr.empty(); });
    const bool has_lead = !options.tiered && lead != evidence.end();
    // A lead is a majority of one.
    const Voters voters = has_lead ? voter(static_cast<std::size_t>(lead - evidence.begin())) : list.calls.fitted;
    Tiers tiers = options.tiered ? assign_tiers(evidence, genes, options.cut, options.help)
                                 : majority_tier(evidence, list.calls, voters, changes.log2fc);
    list.tiers = std::move(tiers.by_gene);
    list.trusted = std::move(tiers.trusted);
    list.helped = std::move(tiers.helped);
    list.confident_by = tiers.confident_by;
    list.candidates_by = tiers.candidates_by;
    for (std::size_t g = 0; g < genes; ++g) {
        if (list.tiers[g] != 0) {
            list.direction[g] = sign(list.tiers[g]);
        }
    }

    list.ranked_by = list.confident_by.empty() ? list.candidates_by : list.confident_by;
    list.ranked_by = has_lead ? options.lead : list.ranked_by;
    if (list.ranked_by.empty()) {
        list.order = order_by_votes(evidence, list.calls);
        list.gsea_score = gsea_scores(list.order, {}, list.direction, changes.measured);
    } else {
        const Evidence& ranking = *std::ranges::find_if(
            evidence, [&](const Evidence& one) { return one.method == list.ranked_by && !one.fdr.empty(); });
        list.order = ascending_order(ranking.rank.empty() ? ranking.fdr : ranking.rank);
        // With a cohort's help, many confident genes would otherwise lie far down the list.
        if (!options.help.genes.empty()) {
            std::ranges::stable_partition(list.order, [&](std::uint32_t g) { return list.trusted[g] != 0; });
        }
        list.gsea_score = gsea_scores(list.order, ranking.score, ranking.direction, changes.measured);
    }
    return list;
}

}  // namespace nof1
