#include "core/methods/degseq.hpp"

#include <utility>

#include "core/methods/rows/options.hpp"
#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

MethodResult run(Task task) {
    const auto groups = two_groups(std::move(task.contrast));
    auto found = degseq::test_groups(groups, {.adjustment = chosen_adjustment(task)});
    MethodResult result(std::move(found.tests));
    result.columns = {{"z", found.z}};
    result.notes = {{groups.is_pair() ? NoteCode::sampling_noise_only : NoteCode::replicates_pooled}};
    return result;
}

}  // namespace

Method degseq_row() {
    return {
        .id = "degseq",
        .name = "DEGseq",
        .citation = "Wang, Feng, Wang, Wang and Zhang (2010), Bioinformatics 26:136-138",
        .pair = Form{.summary = "Asks whether two counts differ by more than the luck of sequencing; it finds the "
                                "most genes, and many of them are false.",
                     .values = {ValueKind::counts},
                     .options = {adjust_option("BY", "BY")},
                     .run = run},
        .replicates = Form{.summary = "Adds up each group's reads and asks whether the sums differ by more than the "
                                      "luck of sequencing; it finds the most genes, and many of them are false.",
                           .values = {ValueKind::counts},
                           .options = {adjust_option("BH", "BH")},
                           .run = run},
    };
}

}  // namespace nof1
