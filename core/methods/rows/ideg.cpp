#include "core/methods/ideg.hpp"

#include <utility>

#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

/// A difference in depth that is worth a warning when it is left in the counts.
constexpr double misleading_depth_ratio = 1.5;

MethodResult run(Task task) {
    const ideg::Options options{.normalise = task.option("normalise") == "yes"};
    auto found = ideg::test_pair(two_groups(std::move(task.contrast)), options);
    MethodResult result(std::move(found.tests));
    result.columns = {{"z", found.z}};
    result.estimates = {{"size", found.size},
                        {"centre of unchanged genes", found.null.centre},
                        {"spread of unchanged genes", found.null.sd},
                        {"share of unchanged genes", found.null.share}};
    result.note_if(found.depth_ratio > misleading_depth_ratio, NoteCode::unequal_depth, found.depth_ratio);
    result.note_if(found.coarse, NoteCode::coarse_histogram);
    return result;
}

}  // namespace

Method ideg_row() {
    return {
        .id = "ideg",
        .name = "iDEG",
        .citation =
            "Li, Zhang and Lussier (2017), iDEG: a single-subject method for assessing gene differential expression "
            "from two transcriptomes of an individual",
        .pair = Form{.summary = "Puts every gene's difference on one scale, then picks out those that lie beyond the "
                                "bell curve of the unchanged majority.",
                     .values = {ValueKind::counts},
                     .options = {{.name = "normalise",
                                  .label = "Even out sequencing depth first",
                                  .help = "Without this, a sample that was simply read more deeply can mislead the "
                                          "method.",
                                  .choices = {{"yes", "Yes"}, {"no", "No, use the raw counts"}},
                                  .recommended = "yes",
                                  .paper = "no"}},
                     .run = run},
    };
}

}  // namespace nof1
