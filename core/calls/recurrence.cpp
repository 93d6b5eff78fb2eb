#include "core/calls/recurrence.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "core/numerics/order.hpp"
#include "core/numerics/summary.hpp"

namespace nof1 {
namespace {

bool stands_apart(std::vector<double> changes, std::size_t subject) {
    const double own = changes[subject];
    changes.erase(changes.begin() + static_cast<std::ptrdiff_t>(subject));
    drop_missing(changes);
    // Three standard deviations is the usual limit for an outlier.
    return std::abs(own - median(changes)) > 3 * robust_sd(changes);
}

}  // namespace

Recurrence count_recurrence(const std::vector<SubjectSummary>& subjects) {
    const std::size_t genes = subjects.empty() ? 0 : subjects.front().tiers.size();
    const std::vector<std::uint32_t> zeros(genes);
    Recurrence counts{zeros, zeros, zeros, zeros, std::vector<double>(genes), std::vector<std::int32_t>(genes, -1)};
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
        }
        if (counts.higher[g] + counts.lower[g] == 1 && subjects.size() >= fewest_for_private &&
            stands_apart(changes, called_in)) {
            counts.private_to[g] = static_cast<std::int32_t>(called_in);
        }
        drop_missing(changes);
        counts.median_change[g] = median_in_place(changes);
        changes.resize(subjects.size());
    }
    return counts;
}

std::vector<std::uint32_t> order_by_recurrence(const Recurrence& recurrence) {
    std::vector<std::uint32_t> order(recurrence.higher.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, std::greater{}, [&](std::uint32_t g) {
        const double size = std::abs(recurrence.median_change[g]);
        return std::tuple(std::max(recurrence.higher[g], recurrence.lower[g]),
                          std::max(recurrence.confident_higher[g], recurrence.confident_lower[g]),
                          std::isnan(size) ? 0 : size);
    });
    return order;
}

}  // namespace nof1
