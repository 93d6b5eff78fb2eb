#include "core/methods/noiseq.hpp"

#include <stdexcept>
#include <string>
#include <utility>

#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

noiseq::Norm parse_norm(const std::string& name) {
    if (name == "tmm") {
        return noiseq::Norm::tmm;
    }
    if (name == "rpkm") {
        return noiseq::Norm::per_million;
    }
    if (name == "n") {
        return noiseq::Norm::none;
    }
    throw std::invalid_argument("NOISeq has no normalisation called " + name + ".");
}

MethodResult run_pair(Task task) {
    const auto pair = two_groups(std::move(task.contrast));
    const noiseq::Options options{.norm = parse_norm(task.option("norm")), .seed = task.seed_for(pair)};
    auto found = noiseq::test_pair(pair, options);
    MethodResult result(std::move(found.tests));
    result.columns = {{"difference", found.difference}};
    result.notes = {{NoteCode::simulated_replicates}};
    result.note_if(options.norm == noiseq::Norm::none, NoteCode::raw_counts);
    return result;
}

MethodResult run_replicates(Task task) {
    const auto groups = two_groups(std::move(task.contrast));
    auto found = noiseq::test_groups(groups, {.seed = task.seed_for(groups)});
    MethodResult result(std::move(found.tests));
    result.columns = {{"theta", found.theta}};
    result.estimates = {{"unchanged_share", found.unchanged_share}};
    result.notes = {{NoteCode::resampled}};
    return result;
}

}  // namespace

Method noiseq_row() {
    return {
        .id = "noiseq",
        .name = "NOISeq",
        .citation =
            "Tarazona, García-Alcalde, Dopazo, Ferrer and Conesa (2011), Genome Research 21:2213-2223; Tarazona and "
            "others (2015), Nucleic Acids Research 43:e140",
        .pair = Form{.summary = "Simulates repeat runs of each sample, and looks for genes whose change beats that "
                                "noise both as a ratio and in reads.",
                     .values = {ValueKind::counts},
                     .options = {{.name = "norm",
                                  .label = "Even out sequencing depth",
                                  .help = "Without this, the more deeply sequenced sample looks higher in every gene.",
                                  .choices = {{"tmm", "By the typical gene (TMM)"},
                                              {"rpkm", "By total reads"},
                                              {"n", "No, as published"}},
                                  .recommended = "tmm",
                                  .paper = "n"}},
                     .run = run_pair},
        .replicates = Form{.summary = "Reshuffles the replicates to see what noise looks like, and looks for genes "
                                      "that stand out from it.",
                           .values = {ValueKind::counts},
                           .run = run_replicates},
        .true_fdr = false,
    };
}

}  // namespace nof1
