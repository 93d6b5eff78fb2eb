#include "core/methods/edger.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "core/methods/adaptive.hpp"
#include "core/methods/rows/options.hpp"
#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

constexpr Range bcv_range{edger::least_bcv, edger::greatest_bcv};

std::optional<double> chosen_bcv(const Task& task, const TwoGroups& groups) {
    if (task.option("bcv") == "own") {
        // Rounded, so that the figure which the user is told repeats the run.
        return std::min(std::round(100 * adaptive::own_bcv(groups)) / 100, edger::greatest_bcv);
    }
    return task.option("bcv") == "estimated" ? std::nullopt : std::optional(task.number("bcv"));
}

MethodResult run(Task task) {
    const TwoGroups groups = two_groups(std::move(task.contrast));
    const edger::Options options{.bcv = chosen_bcv(task, groups), .adjustment = chosen_adjustment(task)};
    auto found = edger::test_groups(groups, options);
    MethodResult result(std::move(found.tests));
    result.columns = {{"log2cpm", found.log2cpm}};
    if (options.bcv) {
        result.notes = {{task.option("bcv") == "own" ? NoteCode::own_bcv : NoteCode::assumed_bcv, *options.bcv}};
    } else {
        result.columns.push_back({"dispersion", found.dispersion});
        result.estimates = {{"common dispersion", found.common_dispersion},
                            {"BCV", std::sqrt(found.common_dispersion)}};
    }
    return result;
}

}  // namespace

Method edger_row() {
    const std::string label = "Variation between samples (BCV)";
    return {
        .id = "edger",
        .name = "edgeR",
        .citation = "Robinson, McCarthy and Smyth (2010), Bioinformatics 26:139",
        .pair =
            Form{.summary = "Asks whether a gene's two counts differ by more than an assumed amount of natural "
                            "variation allows.",
                 .values = {ValueKind::counts},
                 .options = {{.name = "bcv",
                              .label = label,
                              .help =
                                  "How much a gene varies by nature: as much as a typical gene differs in the pair, or "
                                  "an assumed number, such as 0.4 (40%) between people and 0.1 in cultures.",
                              .choices = {{"own", "Taken from the pair"}},
                              .range = bcv_range,
                              .recommended = "own",
                              .paper = "0.1",
                              .isogenic = "0.1",
                              .tissue = "0.4",
                              .takes_material = true},
                             adjust_option("BY", "BY")},
                 .run = run},
        .replicates = Form{.summary = "Asks whether two groups differ by more than their replicates do, borrowing "
                                      "strength from genes with similar counts.",
                           .values = {ValueKind::counts},
                           .options = {{.name = "bcv",
                                        .label = label,
                                        .help = "How much a gene varies by nature: measured from the replicates, or "
                                                "one assumed number such as 0.1 (10%) for every gene.",
                                        .choices = {{"estimated", "Measured from the replicates"}},
                                        .range = bcv_range,
                                        .recommended = "estimated",
                                        .paper = "0.1"},
                                       adjust_option("BH", "BY")},
                           .run = run},
    };
}

}  // namespace nof1
