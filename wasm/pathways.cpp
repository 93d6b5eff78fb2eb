#include "core/pathways/set_tests.hpp"
#include "wasm/arrays.hpp"

using namespace emscripten;
using namespace nof1;

EMSCRIPTEN_BINDINGS(pathways) {
    value_object<SetQuery>("SetQuery")
        .field("sets", &SetQuery::sets)
        .field("expressed", &SetQuery::expressed)
        .field("minSize", &SetQuery::min_size)
        .field("maxSize", &SetQuery::max_size);
    value_object<SetTest>("SetTest")
        .field("size", &SetTest::size)
        .field("hits", &SetTest::hits)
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
}
