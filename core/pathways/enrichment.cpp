#include "core/pathways/enrichment.hpp"

#include <utility>

#include "core/calls/tiers.hpp"

namespace nof1 {
namespace {

SetTest test_calls(const Evidence& evidence, std::span<const double> log2fc, const SetQuery& query, const Cut& cut) {
    check_evidence(evidence, log2fc.size());
    const Calls calls = call_genes({&evidence, 1}, cut);
    std::vector<std::int8_t> directions(log2fc.size());
    for (std::size_t g = 0; g < calls.by_gene.size(); ++g) {
        directions[g] = directed(calls.by_gene[g] != 0 ? 1 : 0, log2fc[g]);
    }
    return fisher_test(query, directions);
}

}  // namespace

SetTest mix_enrich(const SetQuery& query, const Evidence& mixture, std::span<const double> log2fc) {
    return test_calls(mixture, log2fc, query, {.fdr = 0.5});
}

Evidence lift_to_sets(const Evidence& evidence, std::span<const double> log2fc, const SetQuery& query, const Cut& cut) {
    if (evidence.fdr.empty()) {
        return {evidence.method};
    }
    SetTest test = test_calls(evidence, log2fc, query, cut);
    return {evidence.method, std::move(test.fdr), std::move(test.rank), std::move(test.direction)};
}

}  // namespace nof1
