#include "core/methods/mixture.hpp"

#include <utility>

#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

mixture::Results test(Contrast contrast, const mixture::Options& options) {
    if (contrast.assay.kind == ValueKind::counts) {
        return mixture::test_pair(two_groups(std::move(contrast)), options);
    }
    const auto [baseline, cases] = log_groups(std::move(contrast));
    return mixture::test_logs(baseline.front(), cases.front());
}

MethodResult run(Task task) {
    const mixture::Options options{.scale =
                                       task.option("scale") == "yes" || task.contrast.assay.kind != ValueKind::counts};
    auto [tests, fit] = test(std::move(task.contrast), options);
    MethodResult result(std::move(tests));
    result.estimates = {{"changed_share", fit.high.share}, {"changed_mean", fit.high.mean},
                        {"changed_sd", fit.high.sd},       {"unchanged_mean", fit.low.mean},
                        {"unchanged_sd", fit.low.sd},      {"iterations", static_cast<double>(fit.iterations)}};
    result.note_if(!options.scale, NoteCode::raw_counts);
    result.note_if(!fit.settled, NoteCode::fit_unsettled, fit.iterations);
    result.note_if(fit.high.sd < fit.low.sd, NoteCode::narrow_changed_component);
    return result;
}

}  // namespace

Method mixture_row() {
    return {
        .id = "mixture",
        .name = "Mixture",
        .citation = "Li, Schissler, Gardeux and others (2017), BMC Medical Genomics 10(Suppl 1):27",
        .pair = Form{.summary = "Sorts genes into small and large changes by fold change alone, so genes with few "
                                "reads are easily mistaken for changed.",
                     .values = {ValueKind::counts, ValueKind::abundance, ValueKind::log},
                     .options = {{.name = "scale",
                                  .label = "Even out sequencing depth",
                                  .help = "Without this, the more deeply sequenced sample looks higher in every gene.",
                                  .choices = {{"yes", "Yes"}, {"no", "No, as published"}},
                                  .recommended = "yes",
                                  .paper = "no"}},
                     .run = run},
        .true_fdr = false,
        .set_test = "mixenrich",
    };
}

}  // namespace nof1
