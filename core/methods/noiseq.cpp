#include "core/methods/noiseq.hpp"

#include <cmath>
#include <utility>

#include "core/assay/select.hpp"
#include "core/methods/noiseq/biological.hpp"
#include "core/methods/noiseq/simulated.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1::noiseq {
namespace {

/// Fills p, fdr and rank from the probabilities. Where those tie or saturate, the larger `strength` ranks first.
void set_probabilities(GeneTests& tests, std::vector<double> probability, std::vector<double> strength) {
    for (std::size_t g = 0; g < probability.size(); ++g) {
        tests.p.push_back(1 - probability[g]);
        probability[g] = -std::round(probability[g] * 1e9);  // Smaller differences are rounding error.
        strength[g] = -std::abs(strength[g]);
    }
    tests.fdr = tests.p;
    tests.rank = mean_ranks(probability, strength);
}

}  // namespace

PairResults test_pair(const TwoGroups& pair, const Options& options) {
    check_pair(pair);
    const auto detected = detected_genes(pair.counts);
    Random random(options.seed);
    const auto found = compare_pair(select_genes(pair.counts, detected), options.norm, random);
    const std::size_t genes = pair.genes();

    GeneTests tests{.log2fc = expand_genes(genes, detected, found.log2fc),
                    .reason = std::vector(genes, Reason::no_reads)};
    std::vector<double> length(genes, missing);
    for (std::size_t i = 0; i < detected.size(); ++i) {
        tests.reason[detected[i]] = Reason::none;
        length[detected[i]] = std::hypot(found.log2fc[i], found.difference[i]);
    }
    set_probabilities(tests, expand_genes(genes, detected, found.probability), std::move(length));
    return {std::move(tests), expand_genes(genes, detected, found.difference)};
}

GroupResults test_groups(const TwoGroups& groups, const Options& options) {
    Random random(options.seed);
    const auto found = compare_groups(groups, random);
    const std::size_t genes = groups.genes();
    GroupResults results{.tests = {.log2fc = expand_genes(genes, found.kept, found.log2fc), .reason = found.reason},
                         .theta = expand_genes(genes, found.kept, found.theta),
                         .unchanged_share = found.unchanged_share};
    set_probabilities(results.tests, expand_genes(genes, found.kept, found.probability), results.theta);
    return results;
}

}  // namespace nof1::noiseq
