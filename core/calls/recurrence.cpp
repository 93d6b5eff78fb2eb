#include "core/calls/recurrence.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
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

void tally(std::span<std::uint32_t> counts, const auto& values, auto holds) {
    std::ranges::transform(counts, values, counts.begin(),
                           [holds](std::uint32_t count, auto value) { return count + (holds(value) ? 1 : 0); });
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
    Recurrence counts{zeros, zeros, zeros, zeros, zeros, zeros, std::vector<std::int32_t>(genes, -1)};
    for (const auto& subject : subjects) {
        tally(counts.rose, subject.change, [](float change) { return change > 0; });
        tally(counts.fell, subject.change, [](float change) { return change < 0; });
        tally(counts.higher, subject.tiers, [](SignedTier tier) { return tier > 0; });
        tally(counts.lower, subject.tiers, [](SignedTier tier) { return tier < 0; });
        tally(counts.confident_higher, subject.tiers, [](SignedTier tier) { return tier == confident; });
        tally(counts.confident_lower, subject.tiers, [](SignedTier tier) { return tier == -confident; });
    }
    std::vector<double> changes(subjects.size());
    for (std::size_t g = 0; g < genes && subjects.size() >= fewest_for_private; ++g) {
        if (counts.higher[g] + counts.lower[g] != 1 || counts.confident_higher[g] + counts.confident_lower[g] != 1) {
            continue;
        }
        const auto lone = std::ranges::find_if(subjects, [g](const auto& one) { return one.tiers[g] != 0; });
        const auto place = static_cast<std::size_t>(lone - subjects.begin());
        std::ranges::transform(subjects, changes.begin(), [g](const auto& one) { return one.change[g]; });
        if (shared_way[g] * lone->tiers[g] <= 0 && stands_apart(changes, place)) {
            counts.private_to[g] = static_cast<std::int32_t>(place);
        }
    }
    return counts;
}

std::vector<double> median_changes(const std::vector<std::vector<float>>& subjects) {
    std::vector<double> medians(subjects.empty() ? 0 : subjects.front().size());
    if (std::ranges::any_of(subjects, [&](const auto& one) { return one.size() != medians.size(); })) {
        throw std::invalid_argument("The subjects are not over the same genes.");
    }
    std::vector<double> changes;
    for (std::size_t g = 0; g < medians.size(); ++g) {
        changes.resize(subjects.size());
        std::ranges::transform(subjects, changes.begin(), [g](const auto& one) { return one[g]; });
        drop_missing(changes);
        medians[g] = median_in_place(changes);
    }
    return medians;
}

std::vector<std::uint32_t> order_by_recurrence(const Recurrence& recurrence, std::span<const double> median_change,
                                               std::span<const double> rank) {
    if (rank.size() != recurrence.higher.size() || median_change.size() != rank.size()) {
        throw std::invalid_argument("The ranks are not of these genes.");
    }
    std::vector<double> called(rank.size());
    std::vector<double> surely_called(rank.size());
    std::vector<double> size(rank.size());
    for (std::size_t g = 0; g < rank.size(); ++g) {
        called[g] -= std::max(recurrence.higher[g], recurrence.lower[g]);
        surely_called[g] -= std::max(recurrence.confident_higher[g], recurrence.confident_lower[g]);
        size[g] -= std::isnan(median_change[g]) ? 0 : std::abs(median_change[g]);
    }
    return order_by_keys({rank, called, surely_called, size});
}

}  // namespace nof1
