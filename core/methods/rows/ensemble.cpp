#include "core/methods/ensemble.hpp"

#include <utility>

#include "core/assay/normalise.hpp"
#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

MethodResult run(Task task) {
    const std::vector<std::span<const double>> members(task.member_fdr.begin(), task.member_fdr.end());
    return MethodResult(ensemble::combine(members, log2_ratios(tmm_scaled(two_groups(std::move(task.contrast))))));
}

}  // namespace

Method ensemble_row() {
    return {
        .id = "ensemble",
        .name = "Ensemble",
        .citation =
            "Rachid Zaim and others (2019), Evaluating single-subject study methods for personal "
            "transcriptomic interpretations to advance precision medicine",
        .pair = Form{.summary = "Averages the verdicts of DEGseq, NOISeq, the mixture model and edgeR, so that no "
                                "one method's habits decide.",
                     .values = {ValueKind::counts},
                     .run = run},
        .true_fdr = false,
        .members = {"degseq", "noiseq", "mixture", "edger"},
        .combine = ensemble::combine,
        .tier = Tier::candidate,
    };
}

}  // namespace nof1
