#include "core/methods/noiseq.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/counts/select.hpp"
#include "core/methods/noiseq/biological.hpp"
#include "core/methods/noiseq/simulated.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1::noiseq {
namespace {

Norm parse_norm(const std::string& name) {
    if (name == "tmm") {
        return Norm::tmm;
    }
    if (name == "rpkm") {
        return Norm::per_million;
    }
    if (name == "n") {
        return Norm::none;
    }
    throw std::invalid_argument("NOISeq has no normalisation called " + name + ".");
}

/// Fills p, fdr and rank from the probabilities. Where those tie or saturate, the larger `strength` ranks first.
void add_verdicts(std::vector<double> probability, std::vector<double> strength, MethodResult& result) {
    for (std::size_t g = 0; g < probability.size(); ++g) {
        result.p.push_back(1 - probability[g]);
        probability[g] = -std::round(probability[g] * 1e9);
        strength[g] = -std::abs(strength[g]);
    }
    result.fdr = result.p;
    result.rank = mean_ranks(probability, strength);
}

MethodResult run_pair(const Task& task) {
    const Norm norm = parse_norm(task.option("norm"));
    const auto detected = detected_genes(task.comparison.counts);
    Random random(task.task_seed());
    const auto pair = compare_pair(select_genes(task.comparison.counts, detected), norm, random);
    const std::size_t genes = task.comparison.genes();

    MethodResult result{.log2fc = spread_over(genes, detected, pair.log2fc),
                        .reason = std::vector(genes, Reason::no_reads),
                        .columns = {{"difference", spread_over(genes, detected, pair.difference)}}};
    std::vector<double> length(genes, missing);
    for (std::size_t i = 0; i < detected.size(); ++i) {
        result.reason[detected[i]] = Reason::none;
        length[detected[i]] = std::hypot(pair.log2fc[i], pair.difference[i]);
    }
    add_verdicts(spread_over(genes, detected, pair.probability), std::move(length), result);
    result.notes.emplace_back(
        "NOISeq's noise is simulated from the two samples, so it covers sequencing and not biology, and another seed "
        "gives slightly different values.");
    if (norm == Norm::none) {
        result.notes.emplace_back("NOISeq used raw counts, so it reads a difference in depth as change.");
    }
    return result;
}

MethodResult run_replicates(const Task& task) {
    Random random(task.task_seed());
    const auto groups = compare_groups(task.comparison, random);
    const std::size_t genes = task.comparison.genes();
    const auto theta = spread_over(genes, groups.kept, groups.theta);
    MethodResult result{.log2fc = spread_over(genes, groups.kept, groups.log2fc),
                        .reason = groups.reason,
                        .columns = {{"theta", theta}},
                        .estimates = {{"unchanged_share", groups.unchanged_share}},
                        .notes = {"NOISeq resamples the counts, so another seed gives slightly different values."}};
    add_verdicts(spread_over(genes, groups.kept, groups.probability), theta, result);
    return result;
}

}  // namespace

Method row() {
    return {
        .id = "noiseq",
        .name = "NOISeq",
        .citation =
            "Tarazona, García-Alcalde, Dopazo, Ferrer and Conesa (2011), Genome Research 21:2213-2223; Tarazona and "
            "others (2015), Nucleic Acids Research 43:e140",
        .pair = Form{.summary = "Simulates repeat runs of each sample, and looks for genes whose change beats that "
                                "noise both as a ratio and in reads.",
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
                           .run = run_replicates},
        .true_fdr = false,
    };
}

}  // namespace nof1::noiseq
