#include "core/methods/adaptive.hpp"

#include <cmath>
#include <utility>

#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

adaptive::Results test(Task& task) {
    const adaptive::Options options{.isogenic = task.option("isogenic") == "yes", .min_count = task.min_count};
    if (task.contrast.assay.kind == ValueKind::counts) {
        return adaptive::test_pair(two_groups(std::move(task.contrast)), options, task.panel);
    }
    const auto [baseline, cases] = log_groups(std::move(task.contrast));
    return adaptive::test_logs(baseline.front(), cases.front(), options);
}

MethodResult run(Task task) {
    using adaptive::Assumption;
    using adaptive::PanelUse;
    auto found = test(task);
    MethodResult result(std::move(found.tests));
    result.columns = {{"score", found.score}, {"raw", found.raw}, {"lower", found.lower}, {"upper", found.upper}};
    result.estimates = {{"bcv", found.bcv}};
    result.note_if(found.copies > 1, NoteCode::duplicates_allowed, found.copies);
    result.note_if(found.background > 0, NoteCode::background_allowed, found.background);
    result.note_if(std::abs(found.lopsidedness) > 1, NoteCode::lopsided, found.lopsidedness);
    result.used_panel = found.panel == PanelUse::used;
    result.note_if(result.used_panel, NoteCode::panel_used, static_cast<double>(task.panel.size()));
    result.note_if(found.panel == PanelUse::too_shallow, NoteCode::panel_too_shallow);
    result.note_if(found.panel == PanelUse::too_alike, NoteCode::panel_too_alike);
    result.note_if(found.assumption == Assumption::fallback, NoteCode::too_few_genes, adaptive::fallback_bcv);
    result.note_if(found.assumption == Assumption::isogenic, NoteCode::assumed_isogenic);
    return result;
}

}  // namespace

Method adaptive_row() {
    return {
        .id = "adaptive",
        .name = "Adaptive",
        .citation = "The adaptive method of nof1seq; false sign rates after Stephens (2017), Biostatistics 18:275-294",
        .pair = Form{.summary = "Learns how noisy the two samples are from the samples themselves, and calls only "
                                "the genes that stand clear of that noise.",
                     .values = {ValueKind::counts, ValueKind::abundance, ValueKind::log},
                     .options = {{.name = "isogenic",
                                  .label = "Genetically identical material",
                                  .help = "Say yes only for cell cultures or inbred strains: it finds more genes "
                                          "there, and false ones anywhere else.",
                                  .choices = {{"no", "No"}, {"yes", "Yes"}},
                                  .recommended = "no",
                                  .paper = "no",
                                  .isogenic = "yes"}},
                     .run = run,
                     .needs_low_counts = true},
        .in_paper = false,
        .takes_panel = true,
        .tier = Tier::confident,
    };
}

}  // namespace nof1
