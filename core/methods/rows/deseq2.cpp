#include "core/methods/deseq2.hpp"

#include <utility>

#include "core/assay/normalise.hpp"
#include "core/methods/rows/options.hpp"
#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

MethodResult run(Task task) {
    const bool is_pair = task.contrast.is_pair();
    check_counts(task.contrast.assay.values);
    const bool has_full_gene = has_gene_in_all(task.contrast.assay.values);
    auto found = deseq2::test_contrast(std::move(task.contrast), {.adjustment = chosen_adjustment(task)});
    MethodResult result(std::move(found.tests));
    result.columns = {{"base_mean", found.base_mean},
                      {"dispersion", found.dispersion},
                      {"log2fc_error", found.log2fc_error},
                      {"z", found.z}};
    if (found.trend) {
        result.estimates = {{"dispersion at high counts", found.trend->asymptotic},
                            {"extra dispersion at one read", found.trend->extra_poisson}};
    }
    result.estimates.push_back({"prior variance of ln dispersion", found.prior_variance});
    if (found.filter_threshold) {
        result.estimates.push_back({"lowest mean count adjusted", *found.filter_threshold});
    }
    result.note_if(!has_full_gene, NoteCode::positive_count_factors);
    result.note_if(found.rounded, NoteCode::rounded_counts);
    result.note_if(!found.trend, NoteCode::local_trend);
    result.note_if(found.replaced > 0, NoteCode::outliers_replaced, static_cast<double>(found.replaced));
    result.note_if(is_pair, NoteCode::pair_as_replicates);
    return result;
}

}  // namespace

Method deseq2_row() {
    return {
        .id = "deseq2",
        .name = "DESeq2",
        .citation = "Love, Huber and Anders (2014), Genome Biology 15:550",
        .pair = Form{.summary = "Takes each gene's own difference as a sign of how much it varies, as DESeq2 did up to "
                                "version 1.20; it seldom calls a gene.",
                     .values = {ValueKind::counts},
                     .options = {adjust_option("BY", "BY")},
                     .run = run},
        .replicates = Form{.summary = "Weighs each gene's fold change against its uncertainty, after steadying its "
                                      "variation with that of similar genes and setting outliers aside.",
                           .values = {ValueKind::counts},
                           .options = {adjust_option("BH", "BH")},
                           .run = run,
                           .any_design = true},
    };
}

}  // namespace nof1
