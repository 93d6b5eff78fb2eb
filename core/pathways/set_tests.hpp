#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/pathways/background.hpp"

namespace nof1 {

struct SetQuery : SetBackground {
    std::vector<std::vector<std::uint32_t>> sets;  ///< Each holds distinct genes.
    std::vector<std::uint8_t> collection;          ///< Equal for sets that are adjusted together. When empty, all are.
    std::size_t min_size = 15;  ///< Sets with fewer or more measured genes are not tested, as in GSEA.
    std::size_t max_size = 500;
};

/// One entry for each set. An untested set has its size, a missing p, fdr and effect, and the last rank.
struct SetTest {
    std::vector<std::uint32_t> size;    ///< Measured members.
    std::vector<std::uint32_t> higher;  ///< Members called each way, in Fisher's test; otherwise 0.
    std::vector<std::uint32_t> lower;
    std::vector<double> p;
    std::vector<double> fdr;  ///< Benjamini and Yekutieli's, over the tested sets of a collection.
    std::vector<double> rank;
    std::vector<double> effect;          ///< The members' mean value; in Fisher's test, hits over those expected.
    std::vector<std::int8_t> direction;  ///< +1 when higher in the case, -1 when lower, 0 when neither.
};

// Each test throws std::invalid_argument when the sets, the flags and the values are not over the same genes.

/// Fisher's one-sided test that a set holds more called genes, of either direction, than chance would put there.
/// `calls` is -1, 0 or +1 for each gene, and a set's direction is that of most of its calls.
[[nodiscard]] SetTest fisher_test(const SetQuery& query, std::span<const std::int8_t> calls);

/// The same within strata of expression, since well-expressed genes are called more often and fill most sets.
/// Corresponds to R's `mantelhaen.test(exact = TRUE, alternative = "greater")`.
[[nodiscard]] SetTest matched_fisher_test(const SetQuery& query, std::span<const std::int8_t> calls);

/// The two-sided rank-sum test of a set against all other genes, allowing a correlation of 0.01 between its members
/// (Wu and Smyth 2012). Corresponds to limma's `cameraPR(use.ranks = TRUE)`.
[[nodiscard]] SetTest rank_sum_test(const SetQuery& query, std::span<const double> values);

/// Wilcoxon's two-sided signed-rank test that a set's values centre on 0. Corresponds to R's `wilcox.test`.
[[nodiscard]] SetTest signed_rank_test(const SetQuery& query, std::span<const double> values);

}  // namespace nof1
