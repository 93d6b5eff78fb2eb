#include "core/pathways/set_tests.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <stdexcept>

#include "core/assay/select.hpp"
#include "core/numerics/adjust.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/normal.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/sign.hpp"
#include "core/pathways/tails.hpp"

namespace nof1 {
namespace {

using Members = std::span<const std::uint32_t>;

struct Outcome {
    double p = missing;
    double rank_key = missing;  ///< Orders sets whose p has underflowed.
    double effect = missing;
    double lean = 0;  ///< Its sign is the direction.
    std::uint32_t higher = 0;
    std::uint32_t lower = 0;
};

std::vector<std::uint32_t> measured_genes(const SetQuery& query, std::size_t genes) {
    if (query.measured.size() != genes) {
        throw std::invalid_argument("The gene sets and the results are not over the same genes.");
    }
    return positions_where(genes, [&](auto g) { return query.measured[g] != 0; });
}

std::vector<std::uint32_t> measured_genes(const SetQuery& query, std::span<const double> values) {
    auto genes = measured_genes(query, values.size());
    if (!std::ranges::all_of(genes, [&](auto g) { return std::isfinite(values[g]); })) {
        throw std::invalid_argument("A gene-set test needs a finite value for every measured gene.");
    }
    return genes;
}

template <typename Test>
SetTest test_each(const SetQuery& query, Test test) {
    SetTest result;
    std::vector<double> rank_key;
    for (const auto& set : query.sets) {
        const auto members = measured_members(query, set);
        const bool fits = !members.empty() && members.size() >= query.min_size && members.size() <= query.max_size;
        const Outcome outcome = fits ? test(members) : Outcome{};
        result.size.push_back(static_cast<std::uint32_t>(members.size()));
        result.higher.push_back(outcome.higher);
        result.lower.push_back(outcome.lower);
        result.p.push_back(outcome.p);
        result.effect.push_back(outcome.effect);
        result.direction.push_back(sign(outcome.lean));
        rank_key.push_back(outcome.rank_key);
    }
    result.fdr = adjust_within(result.p, query.collection, Adjustment::by);
    result.rank = mean_ranks(result.p, rank_key);
    return result;
}

template <typename Value>
double sum_over(Members members, Value value) {
    double sum = 0;
    for (const auto g : members) {
        sum += value(g);
    }
    return sum;
}

/// The normal approximation, corrected for continuity, for a sum of ranks that lies `excess` from its expectation.
Outcome approximately(double excess, double variance, Members members, std::span<const double> values) {
    const double z = variance > 0 ? std::max(std::abs(excess) - 0.5, 0.0) / std::sqrt(variance) : 0;
    const double mean = sum_over(members, [&](auto g) { return values[g]; }) / static_cast<double>(members.size());
    return {.p = two_sided_p(z), .rank_key = -z, .effect = mean, .lean = excess};
}

/// Of the rank sum of m correlated genes among n others, without ties.
double rank_sum_variance(double m, double n) {
    constexpr double correlation = 0.01;  // `cameraPR`'s default `inter.gene.cor`.
    return m * n *
           (std::asin(1.0) + (n - 1) * std::asin(0.5) + (m - 1) * (n - 1) * std::asin(correlation / 2) +
            (m - 1) * std::asin((correlation + 1) / 2)) /
           (2 * std::numbers::pi);
}

/// Fisher's test, given each gene's stratum or none.
SetTest count_calls(const SetQuery& query, std::span<const std::uint8_t> strata, std::span<const std::int8_t> calls) {
    if (!strata.empty() && strata.size() != calls.size()) {
        throw std::invalid_argument("The strata and the results are not over the same genes.");
    }
    const auto stratum_of = [&](std::uint32_t g) { return strata.empty() ? 0 : strata[g]; };
    std::vector<Urn> urns(strata.empty() ? 1 : std::ranges::max(strata) + 1);
    for (const auto g : measured_genes(query, calls.size())) {
        ++urns[stratum_of(g)].all;
        urns[stratum_of(g)].marked += calls[g] != 0 ? 1 : 0;
    }
    std::vector<double> shares(urns.size());
    std::ranges::transform(urns, shares.begin(), [](const Urn& urn) { return urn.marked / std::max(urn.all, 1.0); });
    HypergeometricTails tails(urns);
    std::vector<std::uint32_t> drawn(urns.size());
    return test_each(query, [&](Members members) {
        std::ranges::fill(drawn, 0);
        Outcome outcome;
        for (const auto g : members) {
            ++drawn[stratum_of(g)];
            outcome.higher += calls[g] > 0 ? 1 : 0;
            outcome.lower += calls[g] < 0 ? 1 : 0;
        }
        const double expected = std::inner_product(drawn.begin(), drawn.end(), shares.begin(), 0.0);
        const std::uint32_t hits = outcome.higher + outcome.lower;
        outcome.rank_key = tails.log_upper(hits, drawn);
        outcome.p = std::exp(outcome.rank_key);
        outcome.effect = hits > 0 ? hits / expected : 0;
        outcome.lean = static_cast<double>(outcome.higher) - outcome.lower;
        return outcome;
    });
}

}  // namespace

SetTest fisher_test(const SetQuery& query, std::span<const std::int8_t> calls) { return count_calls(query, {}, calls); }

SetTest matched_fisher_test(const SetQuery& query, std::span<const std::int8_t> calls) {
    return count_calls(query, query.strata, calls);
}

SetTest rank_sum_test(const SetQuery& query, std::span<const double> values) {
    const auto measured = measured_genes(query, values);
    const auto genes = static_cast<double>(measured.size());
    const auto ranks = expand_genes(values.size(), measured, mean_ranks(select_genes(values, measured)));
    const auto centred = [&](std::uint32_t g) { return ranks[g] - (genes + 1) / 2; };
    // Ties lower the variance of the ranks, and that of their sum with it.
    const double untied_share =
        sum_over(measured, [&](auto g) { return centred(g) * centred(g); }) / (genes * (genes * genes - 1) / 12);
    return test_each(query, [&](Members members) {
        const auto size = static_cast<double>(members.size());
        return approximately(sum_over(members, centred), rank_sum_variance(size, genes - size) * untied_share, members,
                             values);
    });
}

SetTest signed_rank_test(const SetQuery& query, std::span<const double> values) {
    measured_genes(query, values);
    const SignedRankTails exact;
    return test_each(query, [&](Members members) {
        auto changes = select_genes(values, members);
        std::erase(changes, 0.0);
        std::vector<double> sizes(changes.size());
        std::ranges::transform(changes, sizes.begin(), [](double change) { return std::abs(change); });
        const auto ranks = mean_ranks(sizes);
        double excess = 0;
        double squares = 0;
        for (std::size_t i = 0; i < ranks.size(); ++i) {
            excess += std::copysign(ranks[i], changes[i]) / 2;
            squares += ranks[i] * ranks[i];
        }
        auto outcome = approximately(excess, squares / 4, members, values);
        // Any tie or zero leaves the squares short of those of 1 to n.
        const auto n = static_cast<double>(members.size());
        if (members.size() < SignedRankTails::limit && squares == n * (n + 1) * (2 * n + 1) / 6) {
            outcome.p = exact.two_sided(members.size(), excess);
        }
        return outcome;
    });
}

}  // namespace nof1
