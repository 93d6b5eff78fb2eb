#include "core/calls/recurrence.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "core/methods/limma.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/sign.hpp"
#include "core/numerics/summary.hpp"

namespace nof1 {
namespace {

bool stands_apart(std::vector<double> changes, std::size_t subject) {
    const double own = changes[subject];
    changes.erase(changes.begin() + static_cast<std::ptrdiff_t>(subject));
    drop_missing(changes);
    const double lean = own < 0 ? -median(changes) : median(changes);
    std::vector<double> sizes(changes.size());
    std::ranges::transform(changes, sizes.begin(), [](double change) { return std::abs(change); });
    // Others who typically went a quarter of the way, or 1.5-fold, share the change. If any but a rare one went half
    // as far, either way, the gene is merely a variable one.
    return lean < std::min(std::abs(own) / 4, std::log2(1.5)) && quantile_in_place(sizes, 0.98) < std::abs(own) / 2;
}

}  // namespace

SharedChange test_changes(const std::vector<SubjectSummary>& subjects) {
    const std::size_t size = subjects.empty() ? 0 : subjects.front().change.size();
    Contrast contrast{.assay = {ValueKind::log}, .design = {std::vector<double>(subjects.size(), 1)}, .tested = 0};
    std::vector<std::uint32_t> observed(size);
    for (const auto& subject : subjects) {
        const auto& changes = contrast.assay.values.emplace_back(subject.change.begin(), subject.change.end());
        for (std::size_t g = 0; g < std::min(size, changes.size()); ++g) {
            observed[g] += std::isnan(changes[g]) ? 0 : 1;
        }
    }
    if (std::ranges::none_of(observed, [](auto count) { return count > 1; })) {
        const std::vector none(size, missing);
        return {none, none, none, none, none, none};
    }
    auto found = limma::test_contrast(std::move(contrast), {.trend = false});
    return {found.tests.log2fc, found.lower, found.upper, found.tests.p, found.tests.fdr, found.tests.rank};
}

std::vector<std::int8_t> shared_ways(const SharedChange& shared, double cut) {
    std::vector<std::int8_t> ways(std::min(shared.fdr.size(), shared.log2fc.size()));
    std::ranges::transform(shared.fdr, shared.log2fc, ways.begin(),
                           [cut](double fdr, double change) { return sign(fdr < cut ? change : 0); });
    return ways;
}

Recurrence count_recurrence(const std::vector<SubjectSummary>& subjects, std::span<const std::int8_t> shared_way) {
    const std::size_t genes = shared_way.size();
    if (std::ranges::any_of(
            subjects, [genes](const auto& one) { return one.tiers.size() != genes || one.change.size() != genes; })) {
        throw std::invalid_argument("The subjects are not over the same genes.");
    }
    const std::vector<std::uint32_t> zeros(genes);
    Recurrence counts{
        zeros, zeros, zeros, zeros, zeros, zeros, std::vector<double>(genes), std::vector<std::int32_t>(genes, -1)};
    std::vector<double> changes(subjects.size());
    for (std::size_t g = 0; g < genes; ++g) {
        std::size_t called_in = 0;
        for (std::size_t s = 0; s < subjects.size(); ++s) {
            const SignedTier tier = subjects[s].tiers[g];
            counts.higher[g] += tier > 0 ? 1 : 0;
            counts.lower[g] += tier < 0 ? 1 : 0;
            counts.confident_higher[g] += tier == confident ? 1 : 0;
            counts.confident_lower[g] += tier == -confident ? 1 : 0;
            called_in = tier != 0 ? s : called_in;
            changes[s] = subjects[s].change[g];
            counts.rose[g] += changes[s] > 0 ? 1 : 0;
            counts.fell[g] += changes[s] < 0 ? 1 : 0;
        }
        const bool is_lone =
            counts.higher[g] + counts.lower[g] == 1 && counts.confident_higher[g] + counts.confident_lower[g] == 1;
        if (is_lone && subjects.size() >= fewest_for_private && shared_way[g] * subjects[called_in].tiers[g] <= 0 &&
            stands_apart(changes, called_in)) {
            counts.private_to[g] = static_cast<std::int32_t>(called_in);
        }
        drop_missing(changes);
        counts.median_change[g] = median_in_place(changes);
        changes.resize(subjects.size());
    }
    return counts;
}

std::vector<std::uint32_t> order_by_recurrence(const Recurrence& recurrence, std::span<const double> rank) {
    if (rank.size() != recurrence.higher.size()) {
        throw std::invalid_argument("The ranks are not of these genes.");
    }
    std::vector<std::uint32_t> order(recurrence.higher.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, std::greater{}, [&](std::uint32_t g) {
        const double size = std::abs(recurrence.median_change[g]);
        return std::tuple(
            std::isnan(rank[g]) ? -infinity : -rank[g], std::max(recurrence.higher[g], recurrence.lower[g]),
            std::max(recurrence.confident_higher[g], recurrence.confident_lower[g]), std::isnan(size) ? 0 : size);
    });
    return order;
}

}  // namespace nof1
