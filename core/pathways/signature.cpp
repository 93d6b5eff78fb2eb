#include "core/pathways/signature.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/assay/select.hpp"
#include "core/numerics/adjust.hpp"
#include "core/numerics/normal.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/summary.hpp"

namespace nof1 {
namespace {

/// Between the genes of a pathway from one day to the next. With less, Hallmark sets are called in too many null pairs.
constexpr double correlation = 0.09;

/// Where each measured gene stands among all of them, from 0 to 1.
struct Standing {
    std::vector<double> strength;  ///< 1 is the best-ranked.
    std::vector<double> lean;      ///< 0 is surely lower, and 1 surely higher.
    double mean_size = 0;          ///< Of the log2 changes.
};

Standing standing_of(const SetBackground& background, std::span<const double> log2fc, const Evidence& evidence) {
    const auto genes = positions_where(log2fc.size(), [&](auto g) { return background.measured[g] != 0; });
    const auto count = static_cast<double>(genes.size());
    const auto shares = [&](std::span<const double> values) {
        auto ranks = mean_ranks(values);
        std::ranges::transform(ranks, ranks.begin(), [&](double rank) { return rank / (count + 1); });
        return expand_genes(log2fc.size(), genes, ranks);
    };
    Standing standing;
    std::vector<double> values(genes.size());
    std::ranges::transform(genes, values.begin(), [&](auto g) { return -evidence.rank[g]; });
    standing.strength = shares(values);
    std::ranges::transform(genes, values.begin(), [&](auto g) { return evidence.direction[g] * standing.strength[g]; });
    standing.lean = shares(values);
    for (const auto g : genes) {
        standing.mean_size += std::abs(log2fc[g]) / count;
    }
    return standing;
}

}  // namespace

std::vector<SignatureTest> test_signatures(std::span<const Signature> signatures, const SetBackground& background,
                                           std::span<const double> log2fc, const Evidence& evidence,
                                           std::span<const double> p) {
    const std::size_t genes = log2fc.size();
    const auto is_sound = [genes](const Signature& one) {
        return one.expected.size() == one.genes.size() &&
               std::ranges::all_of(one.genes, [genes](auto g) { return g < genes; });
    };
    if (background.measured.size() != genes || evidence.rank.size() != genes || evidence.direction.size() != genes ||
        (!p.empty() && p.size() != genes) || !std::ranges::all_of(signatures, is_sound)) {
        throw std::invalid_argument("The signatures and the results are not over the same genes.");
    }
    const Standing standing = standing_of(background, log2fc, evidence);
    std::vector<SignatureTest> tests;
    for (const auto& [members, expected] : signatures) {
        const std::vector<double> blank(members.size(), missing);
        SignatureTest test{.gene_log2fc = blank, .gene_p = blank};
        double change = 0;
        double scores = 0;
        for (std::size_t i = 0; i < members.size(); ++i) {
            const auto g = members[i];
            if (background.measured[g] == 0) {
                continue;
            }
            ++test.size;
            const double way = expected[i];
            change += way == 0 ? std::abs(log2fc[g]) - standing.mean_size : way * log2fc[g];
            scores += way == 0 ? normal_quantile(standing.strength[g]) : way * normal_quantile(standing.lean[g]);
            test.gene_log2fc[i] = log2fc[g];
            test.gene_p[i] = p.empty() ? 1 - standing.strength[g] : p[g];
        }
        test.gene_fdr = adjust(test.gene_p, Adjustment::bh);
        if (const double size = test.size; size > 0) {
            test.score = change / size;
            test.z = scores / std::sqrt(size * (1 + (size - 1) * correlation));
            test.p = two_sided_p(test.z);
        }
        tests.push_back(std::move(test));
    }
    return tests;
}

std::vector<double> set_bands(const std::vector<std::vector<std::uint32_t>>& sets, const SetBackground& background,
                              std::span<const double> band) {
    if (band.size() != background.measured.size()) {
        throw std::invalid_argument("The gene sets and the results are not over the same genes.");
    }
    std::vector<double> bands;
    for (const auto& set : sets) {
        const Summary widths = summarise(select_genes(band, measured_members(background, set)));
        bands.push_back(widths.mean * std::sqrt((1 + (widths.count - 1.0) * correlation) / widths.count));
    }
    return bands;
}

}  // namespace nof1
