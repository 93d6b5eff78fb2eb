#include "core/methods/rank_product.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/tails.hpp"

namespace nof1::rank_product {
namespace {

/// The mean of every `step`th sample from `first`.
std::vector<double> share_of(const Logs& side, std::size_t first, std::size_t step) {
    Logs some;
    for (std::size_t j = first; j < side.size(); j += step) {
        some.push_back(side[j]);
    }
    return measured_means(some);
}

}  // namespace

GeneTests test_groups(const LogGroups& groups) {
    const auto before = measured_means(groups.baseline);
    const auto after = measured_means(groups.cases);
    const std::size_t comparisons = std::min(groups.baseline.size(), groups.cases.size());
    std::vector<double> rising(before.size());
    std::vector<double> falling(before.size());
    std::vector<int> ranked(before.size());
    for (std::size_t k = 0; k < comparisons; ++k) {
        auto changes = share_of(groups.cases, k, comparisons);
        std::ranges::transform(changes, share_of(groups.baseline, k, comparisons), changes.begin(), std::minus{});
        const auto present = positions_where(changes.size(), [&](auto g) { return !std::isnan(changes[g]); });
        const auto ranks = mean_ranks(select_genes(changes, present));
        for (std::size_t i = 0; i < present.size(); ++i) {
            const double share = ranks[i] / static_cast<double>(present.size() + 1);
            falling[present[i]] -= std::log(share);
            rising[present[i]] -= std::log1p(-share);
            ++ranked[present[i]];
        }
    }
    const auto tested = positions_where(ranked.size(), [&](auto g) { return ranked[g] > 0; });
    GeneTests tests;
    std::vector<double> log_p;
    for (const auto g : tested) {
        tests.log2fc.push_back(after[g] - before[g]);
        log_p.push_back(std::min(
            0.0, std::numbers::ln2 + Gamma(ranked[g]).tail(std::max(rising[g], falling[g]), TailSide::upper).log));
    }
    set_p_values(tests, log_p, Adjustment::bh);
    return among_all(tests, tested, before, after);
}

}  // namespace nof1::rank_product
