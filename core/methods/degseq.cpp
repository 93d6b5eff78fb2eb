#include "core/methods/degseq.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "core/numerics/adjust.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/normal.hpp"
#include "core/numerics/order.hpp"

namespace nof1::degseq {
namespace {

// DEGseq's two rules for a gene with no reads on one side.
constexpr double least_against_zero = 5;
constexpr double in_place_of_zero = 0.5;

Sample pool(std::span<const Sample> samples) {
    Sample sum(samples.front().size());
    for (const auto& sample : samples) {
        std::ranges::transform(sum, sample, sum.begin(), std::plus{});
    }
    return sum;
}

}  // namespace

Results test_groups(const TwoGroups& groups, const Options& options) {
    const auto a = pool(groups.baseline());
    const auto b = pool(groups.cases());
    const double depth_a = total(a);
    const double depth_b = total(b);
    const std::vector<double> blank(a.size(), missing);
    GeneTests tests{.log2fc = blank, .p = blank, .reason = std::vector(a.size(), Reason::none)};
    auto z = blank;
    auto rank_key = blank;
    for (std::size_t g = 0; g < a.size(); ++g) {
        if ((a[g] == 0 || b[g] == 0) && a[g] + b[g] < least_against_zero) {
            tests.reason[g] = a[g] + b[g] == 0 ? Reason::no_reads : Reason::too_few_reads;
            continue;
        }
        const double share_a = (a[g] > 0 ? a[g] : in_place_of_zero) / depth_a;
        const double share_b = (b[g] > 0 ? b[g] : in_place_of_zero) / depth_b;
        const double share = std::sqrt(share_a * share_b);
        const double change = std::log2(share_b / share_a);
        const double score = change * std::numbers::ln2 / 2 * std::sqrt((depth_a + depth_b) * share / (1 - share));
        if (!std::isfinite(score)) {
            tests.reason[g] = Reason::undefined;
            continue;
        }
        tests.log2fc[g] = change;
        tests.p[g] = two_sided_p(score);
        z[g] = score;
        rank_key[g] = -std::abs(score);
    }
    tests.fdr = adjust(tests.p, options.adjustment);
    tests.rank = mean_ranks(rank_key);
    return {std::move(tests), std::move(z)};
}

}  // namespace nof1::degseq
