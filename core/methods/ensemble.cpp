#include "core/methods/ensemble.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/counts/normalise.hpp"
#include "core/numerics/order.hpp"

namespace nof1::ensemble {
namespace {

MethodResult run(const Task& task) {
    const std::size_t genes = task.comparison.genes();
    if (task.member_fdr.empty() ||
        std::ranges::any_of(task.member_fdr, [genes](const auto& fdr) { return fdr.size() != genes; })) {
        throw std::invalid_argument("The ensemble needs its members' results on the same genes.");
    }
    const std::vector<std::span<const double>> members(task.member_fdr.begin(), task.member_fdr.end());
    MethodResult result{.log2fc = log2_ratios(task.comparison), .p = mean_fdr(members)};
    result.fdr = result.p;
    result.rank = rank(result.fdr, result.log2fc);
    result.reason.assign(genes, Reason::none);
    return result;
}

}  // namespace

std::vector<double> mean_fdr(std::span<const std::span<const double>> member_fdr) {
    std::vector<double> mean(member_fdr.front().size());
    for (const auto fdr : member_fdr) {
        std::ranges::transform(mean, fdr, mean.begin(),
                               [](double sum, double value) { return sum + (std::isnan(value) ? 1 : value); });
    }
    for (double& value : mean) {
        value /= static_cast<double>(member_fdr.size());
    }
    return mean;
}

std::vector<double> rank(std::span<const double> fdr, std::span<const double> log2fc) {
    std::vector<double> smallness(log2fc.size());
    std::ranges::transform(log2fc, smallness.begin(), [](double change) { return -std::abs(change); });
    return mean_ranks(fdr, smallness);
}

Method row() {
    return {
        .id = "ensemble",
        .name = "Ensemble",
        .citation =
            "Rachid Zaim and others (2019), Evaluating single-subject study methods for personal "
            "transcriptomic interpretations to advance precision medicine",
        .pair = Form{.summary = "Averages the verdicts of DEGseq, NOISeq, the mixture model and edgeR, so that no "
                                "one method's habits decide.",
                     .run = run},
        .true_fdr = false,
        .members = {"degseq", "noiseq", "mixture", "edger"},
    };
}

}  // namespace nof1::ensemble
