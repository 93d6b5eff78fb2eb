#include "core/methods/degseq.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "core/methods/options.hpp"
#include "core/numerics/adjust.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/normal.hpp"
#include "core/numerics/order.hpp"

namespace nof1::degseq {
namespace {

Sample pool(std::span<const Sample> samples) {
    Sample sum(samples.front().size());
    for (const auto& sample : samples) {
        std::ranges::transform(sum, sample, sum.begin(), std::plus{});
    }
    return sum;
}

/// The MARS test: given a gene's abundance, the log ratio of two random samples of reads is close to normal.
MethodResult run(const Task& task) {
    const auto a = pool(task.comparison.baseline());
    const auto b = pool(task.comparison.cases());
    const double depth_a = total(a);
    const double depth_b = total(b);
    const std::vector<double> blank(a.size(), missing);
    MethodResult result{.log2fc = blank, .p = blank, .reason = std::vector(a.size(), Reason::none)};
    auto z = blank;
    auto weakness = blank;
    for (std::size_t g = 0; g < a.size(); ++g) {
        if ((a[g] == 0 || b[g] == 0) && a[g] + b[g] < 5) {
            result.reason[g] = a[g] + b[g] == 0 ? Reason::no_reads : Reason::too_few_reads;
            continue;
        }
        const double share_a = (a[g] > 0 ? a[g] : 0.5) / depth_a;
        const double share_b = (b[g] > 0 ? b[g] : 0.5) / depth_b;
        const double share = std::sqrt(share_a * share_b);
        const double change = std::log2(share_b / share_a);
        const double score = change * std::numbers::ln2 / 2 * std::sqrt((depth_a + depth_b) * share / (1 - share));
        if (!std::isfinite(score)) {
            result.reason[g] = Reason::undefined;
            continue;
        }
        result.log2fc[g] = change;
        result.p[g] = two_sided_p(score);
        z[g] = score;
        weakness[g] = -std::abs(score);
    }
    result.fdr = adjust(result.p, chosen_adjustment(task));
    result.rank = mean_ranks(weakness);
    result.columns.push_back({"z", std::move(z)});
    result.notes.emplace_back(
        task.comparison.is_pair()
            ? "DEGseq allows for the chance of sampling reads and no other noise, so it calls far more genes than "
              "really changed."
            : "DEGseq adds up each group's replicates and ignores how they differ, so it calls far more genes than "
              "really changed.");
    return result;
}

}  // namespace

Method row() {
    return {
        .id = "degseq",
        .name = "DEGseq",
        .citation = "Wang, Feng, Wang, Wang and Zhang (2010), Bioinformatics 26:136-138",
        .pair = Form{.summary = "Asks whether two counts differ by more than the luck of sequencing; it finds the "
                                "most genes, and many of them are false.",
                     .options = {adjust_option("BY", "BY")},
                     .run = run},
        .replicates = Form{.summary = "Adds up each group's reads and asks whether the sums differ by more than the "
                                      "luck of sequencing; it finds the most genes, and many of them are false.",
                           .options = {adjust_option("BH", "BH")},
                           .run = run},
    };
}

}  // namespace nof1::degseq
