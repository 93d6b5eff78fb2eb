#include "core/methods/outliers.hpp"

#include "wasm/arrays.hpp"

using namespace emscripten;
using namespace nof1;
using namespace nof1::outliers;

EMSCRIPTEN_BINDINGS(outliers) {
    value_object<GeneResults>("OutlierGenes")
        .field("log2fc", &GeneResults::log2fc)
        .field("z", &GeneResults::z)
        .field("p", &GeneResults::p)
        .field("fdr", &GeneResults::fdr)
        .field("rank", &GeneResults::rank)
        .field("rangeLog2fc", &GeneResults::range_log2fc)
        .field("rangeZ", &GeneResults::range_z)
        .field("percentile", &GeneResults::percentile);
    value_object<SampleResult>("OutlierSample")
        .field("called", &SampleResult::called)
        .field("genes", &SampleResult::genes)
        .field("excessSpread", &SampleResult::excess_spread)
        .field("hasMany", &SampleResult::has_many)
        .field("isApart", &SampleResult::is_apart);
    wasm::declare_array<SampleResult>("OutlierSample[]");
    value_object<Results>("OutlierResults")
        .field("samples", &Results::samples)
        .field("sizes", &Results::sizes)
        .field("mean", &Results::mean)
        .field("factors", &Results::factors);
    function(
        "testOutliers", +[](Assay& assay, std::size_t references, double cut) {
            return test_samples(std::move(assay), references, cut);
        });
}
