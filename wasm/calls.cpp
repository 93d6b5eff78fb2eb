#include "core/calls/listing.hpp"
#include "wasm/arrays.hpp"
#include "wasm/words.hpp"

using namespace emscripten;
using namespace nof1;
using wasm::declare_array;
using wasm::word_field;

EMSCRIPTEN_BINDINGS(calls) {
    value_object<Evidence>("Evidence")
        .field("method", &Evidence::method)
        .field("fdr", &Evidence::fdr)
        .field("rank", &Evidence::rank)
        .field("direction", &Evidence::direction)
        .field("score", &Evidence::score);
    declare_array<Evidence>("Evidence[]");
    value_object<Cut>("Cut").field("fdr", &Cut::fdr).field("top", &Cut::top);
    value_object<Calls>("Calls").field("fitted", &Calls::fitted).field("byGene", &Calls::by_gene);
    value_object<Vote> vote("Vote");
    static constexpr std::array rules{"intersection", "majority", "union", "at-least"};
    word_field<&Vote::rule, rules>(vote, "rule");
    vote.field("k", &Vote::k);
    value_object<Intersection>("Intersection")
        .field("methods", &Intersection::methods)
        .field("genes", &Intersection::genes);
    declare_array<Intersection>("Intersection[]");
    function(
        "callGenes", +[](const std::vector<Evidence>& evidence, const Cut& cut) { return call_genes(evidence, cut); });
    function("expandCalls", &expand_calls);
}

EMSCRIPTEN_BINDINGS(listing) {
    value_object<Changes>("Changes")
        .field("log2fc", &Changes::log2fc)
        .field("mean", &Changes::mean)
        .field("measured", &Changes::measured)
        .field("oneSided", &Changes::one_sided);
    function("measureChanges", +[](Contrast& contrast) { return measure_changes(std::move(contrast)); });

    value_object<Help>("Help").field("genes", &Help::genes).field("q", &Help::q).field("expected", &Help::expected);
    declare_array<Help>("Help[]");
    value_object<Tiers>("Tiers")
        .field("signed", &Tiers::by_gene)
        .field("trusted", &Tiers::trusted)
        .field("confidentBy", &Tiers::confident_by)
        .field("candidatesBy", &Tiers::candidates_by)
        .field("helped", &Tiers::helped);
    function(
        "assignTiers", +[](const std::vector<Evidence>& evidence, std::uint32_t genes, double cut, const Help& help) {
            return assign_tiers(evidence, genes, cut, help);
        });

    value_object<ListOptions>("ListOptions")
        .field("cut", &ListOptions::cut)
        .field("tiered", &ListOptions::tiered)
        .field("lead", &ListOptions::lead)
        .field("help", &ListOptions::help);
    value_object<GeneList>("GeneList")
        .field("calls", &GeneList::calls)
        .field("intersections", &GeneList::intersections)
        .field("tiers", &GeneList::tiers)
        .field("helped", &GeneList::helped)
        .field("confidentBy", &GeneList::confident_by)
        .field("candidatesBy", &GeneList::candidates_by)
        .field("rankedBy", &GeneList::ranked_by)
        .field("order", &GeneList::order)
        .field("direction", &GeneList::direction)
        .field("trusted", &GeneList::trusted)
        .field("gseaScore", &GeneList::gsea_score);
    function(
        "listGenes", +[](const std::vector<Evidence>& evidence, const Changes& changes, const ListOptions& options) {
            return list_genes(evidence, changes, options);
        });
}
