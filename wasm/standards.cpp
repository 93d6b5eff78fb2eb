#include "core/standards/search.hpp"
#include "wasm/arrays.hpp"
#include "wasm/words.hpp"

using namespace emscripten;
using namespace nof1;
using wasm::declare_array;
using wasm::word_field;

EMSCRIPTEN_BINDINGS(standards) {
    value_object<GeneProfile>("GeneProfile")
        .field("expression", &GeneProfile::expression)
        .field("fold", &GeneProfile::fold);
    value_object<Region>("Region")
        .field("foldFrom", &Region::fold_from)
        .field("foldTo", &Region::fold_to)
        .field("cutoff", &Region::cutoff);
    declare_array<Region>("Region[]");
    value_object<Grid>("Grid").field("folds", &Grid::folds).field("cutoffs", &Grid::cutoffs);
    function("profileGenes", +[](Contrast& contrast) { return profile_genes(std::move(contrast)); });
    function("genesIn", &genes_in);
    function("gridCells", &grid_cells);
    function("gridThresholds", &grid_thresholds);

    value_object<Refit>("Refit").field("region", &Refit::region).field("calls", &Refit::calls);
    declare_array<Refit>("Refit[]");
    value_object<Reference>("Reference")
        .field("methods", &Reference::methods)
        .field("calls", &Reference::calls)
        .field("profile", &Reference::profile)
        .field("refits", &Reference::refits);
    value_object<Agreement>("Agreement")
        .field("genes", &Agreement::genes)
        .field("sizes", &Agreement::sizes)
        .field("overlap", &Agreement::overlap)
        .field("jaccard", &Agreement::jaccard)
        .field("kappa", &Agreement::kappa)
        .field("methodMedian", &Agreement::method_median)
        .field("concordance", &Agreement::concordance);
    value_object<Cell>("Cell")
        .field("region", &Cell::region)
        .field("agreement", &Cell::agreement)
        .field("voted", &Cell::voted);
    declare_array<Cell>("Cell[]");
    value_object<Step>("Step")
        .field("region", &Step::region)
        .field("concordance", &Step::concordance)
        .field("voted", &Step::voted);
    declare_array<Step>("Step[]");
    value_object<TradeOff>("TradeOff").field("target", &TradeOff::target).field("step", &TradeOff::step);
    declare_array<TradeOff>("TradeOff[]");
    value_object<SearchOptions> search("SearchOptions");
    static constexpr std::array kinds{"stepwise", "learned", "stratified", "manual"};
    word_field<&SearchOptions::kind, kinds>(search, "kind");
    search.field("grid", &SearchOptions::grid)
        .field("target", &SearchOptions::target)
        .field("vote", &SearchOptions::vote)
        .field("manual", &SearchOptions::manual);
    value_object<Selection>("Selection")
        .field("reached", &Selection::reached)
        .field("parts", &Selection::parts)
        .field("path", &Selection::path);
    declare_array<Label>("Uint8Array");
    value_object<Standards>("Standards")
        .field("whole", &Standards::whole)
        .field("byVotes", &Standards::by_votes)
        .field("cells", &Standards::cells)
        .field("selection", &Standards::selection)
        .field("labels", &Standards::labels)
        .field("calls", &Standards::calls);
    function("buildStandards", &build_standards);
    function("tradeOff", &trade_off);
}
