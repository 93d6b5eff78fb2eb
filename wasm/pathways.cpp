#include <algorithm>
#include <span>

#include "core/numerics/adjust.hpp"
#include "core/pathways/calls.hpp"
#include "core/pathways/cell_mix.hpp"
#include "core/pathways/enrichment.hpp"
#include "core/pathways/overlap.hpp"
#include "core/pathways/set_tests.hpp"
#include "core/pathways/signature.hpp"
#include "wasm/arrays.hpp"

using namespace emscripten;
using namespace nof1;

namespace {

/// The sets end to end, since thousands of small arrays are slow to cross to a worker and into the core.
struct PackedSets {
    std::vector<std::uint32_t> members, sizes;
};

PackedSets packed_sets(const SetQuery& query) {
    PackedSets packed;
    for (const auto& set : query.sets) {
        packed.members.insert(packed.members.end(), set.begin(), set.end());
        packed.sizes.push_back(set.size());
    }
    return packed;
}

void unpack_sets(SetQuery& query, const PackedSets& packed) {
    std::span rest(packed.members);
    for (const auto size : packed.sizes) {
        const auto set = rest.first(std::min<std::size_t>(size, rest.size()));
        query.sets.emplace_back(set.begin(), set.end());
        rest = rest.subspan(set.size());
    }
}

}  // namespace

EMSCRIPTEN_BINDINGS(pathways) {
    value_object<PackedSets>("PackedSets").field("members", &PackedSets::members).field("sizes", &PackedSets::sizes);
    value_object<SetBackground>("SetBackground")
        .field("measured", &SetBackground::measured)
        .field("strata", &SetBackground::strata);
    function(
        "setBackground", +[](const Changes& changes, const std::vector<std::uint32_t>& gene_of_row, double min_count) {
            return set_background(changes, gene_of_row, min_count);
        });
    value_object<SetQuery>("SetQuery")
        .field("sets", &packed_sets, &unpack_sets)
        .field("measured", &SetQuery::measured)
        .field("strata", &SetQuery::strata)
        .field("collection", &SetQuery::collection)
        .field("minSize", &SetQuery::min_size)
        .field("maxSize", &SetQuery::max_size);
    value_object<SetTest>("SetTest")
        .field("size", &SetTest::size)
        .field("higher", &SetTest::higher)
        .field("lower", &SetTest::lower)
        .field("p", &SetTest::p)
        .field("fdr", &SetTest::fdr)
        .field("rank", &SetTest::rank)
        .field("effect", &SetTest::effect)
        .field("direction", &SetTest::direction);
    function(
        "fisherTest",
        +[](const SetQuery& query, const std::vector<std::int8_t>& calls) { return fisher_test(query, calls); });
    function(
        "rankSumTest",
        +[](const SetQuery& query, const std::vector<double>& values) { return rank_sum_test(query, values); });
    function(
        "signedRankTest",
        +[](const SetQuery& query, const std::vector<double>& values) { return signed_rank_test(query, values); });

    value_object<PathwayCalls>("PathwayCalls")
        .field("fisher", &PathwayCalls::fisher)
        .field("tiers", &PathwayCalls::tiers)
        .field("direction", &PathwayCalls::direction)
        .field("order", &PathwayCalls::order);
    function(
        "callPathways", +[](const SetQuery& query, const SetTest& rank_sum, const std::vector<std::int8_t>& trusted,
                            double cut) { return call_pathways(query, rank_sum, trusted, cut); });
    function(
        "mixEnrich", +[](const SetQuery& query, const Evidence& mixture, const std::vector<double>& log2fc) {
            return mix_enrich(query, mixture, log2fc);
        });
    function(
        "liftToSets", +[](const Evidence& evidence, const std::vector<double>& log2fc, const SetQuery& query,
                          const Cut& cut) { return lift_to_sets(evidence, log2fc, query, cut); });
    function(
        "foldSets", +[](const SetQuery& query, const std::vector<std::uint32_t>& order,
                        const std::vector<std::int8_t>& direction) { return fold_sets(query, order, direction); });
    function(
        "adjustWithin", +[](const std::vector<double>& p, const std::vector<std::uint8_t>& family) {
            return adjust_within(p, family, Adjustment::bh);
        });

    value_object<CellShift>("CellShift").field("set", &CellShift::set).field("log2fc", &CellShift::log2fc);
    wasm::declare_array<CellShift>("CellShift[]");
    function(
        "shiftedCellTypes", +[](const SetQuery& markers, const std::vector<double>& log2fc) {
            return shifted_cell_types(markers, log2fc);
        });

    value_object<Signature>("Signature").field("genes", &Signature::genes).field("expected", &Signature::expected);
    wasm::declare_array<Signature>("Signature[]");
    value_object<SignatureTest>("SignatureTest")
        .field("score", &SignatureTest::score)
        .field("z", &SignatureTest::z)
        .field("p", &SignatureTest::p)
        .field("size", &SignatureTest::size)
        .field("geneLog2fc", &SignatureTest::gene_log2fc)
        .field("geneP", &SignatureTest::gene_p)
        .field("geneFdr", &SignatureTest::gene_fdr);
    wasm::declare_array<SignatureTest>("SignatureTest[]");
    function(
        "testSignatures",
        +[](const std::vector<Signature>& signatures, const SetBackground& background,
            const std::vector<double>& log2fc, const Evidence& evidence,
            const std::vector<double>& p) { return test_signatures(signatures, background, log2fc, evidence, p); });
}
