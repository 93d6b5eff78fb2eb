#include "core/methods/deseq.hpp"

#include <array>
#include <string>
#include <utility>

#include "core/assay/normalise.hpp"
#include "core/methods/rows/options.hpp"
#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

void describe(const deseq::FittedTrend& trend, MethodResult& result) {
    // In the order of `FittedTo`.
    constexpr std::array prefixes{"", "baseline ", "case "};
    constexpr std::array unsettled{NoteCode::trend_unsettled, NoteCode::baseline_trend_unsettled,
                                   NoteCode::case_trend_unsettled};
    if (trend.parametric) {
        const auto samples = static_cast<std::size_t>(trend.samples);
        const std::string prefix = prefixes[samples];
        result.estimates.push_back({prefix + "dispersion at high counts", trend.parametric->asymptotic});
        result.estimates.push_back({prefix + "extra dispersion at one read", trend.parametric->extra_poisson});
        result.note_if(!trend.parametric->converged, unsettled[samples]);
    }
}

MethodResult run(Task task) {
    const auto groups = two_groups(std::move(task.contrast));
    deseq::Options options{.adjustment = chosen_adjustment(task)};
    if (!groups.is_pair() && task.option("sharing") != "maximum") {
        options.sharing = deseq::Sharing::fit_only;
    }
    auto found = deseq::test_groups(groups, options);
    MethodResult result(std::move(found.tests));
    result.note_if(!has_gene_in_all(groups.counts), NoteCode::positive_count_factors);
    result.columns = {{"base_mean", found.base_mean},
                      {"baseline_dispersion", found.baseline_dispersion},
                      {"case_dispersion", found.case_dispersion}};
    result.note_if(found.rounded, NoteCode::rounded_counts);
    result.note_if(found.trends.size() == 1,
                   groups.is_pair() ? NoteCode::pair_as_replicates : NoteCode::variation_borrowed);
    result.note_if(!found.trends.front().parametric, NoteCode::local_trend);
    for (const auto& trend : found.trends) {
        describe(trend, result);
    }
    return result;
}

}  // namespace

Method deseq_row() {
    return {
        .id = "deseq",
        .name = "DESeq",
        .citation = "Anders and Huber (2010), Genome Biology 11:R106",
        .pair = Form{.summary = "Learns how much genes vary from the pair itself, supposing that most did not change; "
                                "it is cautious and calls few genes.",
                     .values = {ValueKind::counts},
                     .options = {adjust_option("BY", "BY")},
                     .run = run},
        .replicates = Form{.summary = "Learns how variation depends on a gene's count in each group, then asks "
                                      "whether the groups differ by more than that.",
                           .values = {ValueKind::counts},
                           .options = {{.name = "sharing",
                                        .label = "Variation used for a gene",
                                        .help = "Using the trend alone calls more genes, but also those that are "
                                                "merely noisier than others of their count.",
                                        .choices = {{"maximum", "The larger of its own and the trend's"},
                                                    {"fit-only", "The trend's alone"}},
                                        .recommended = "maximum",
                                        .paper = "fit-only"},
                                       adjust_option("BH", "BH")},
                           .run = run},
    };
}

}  // namespace nof1
