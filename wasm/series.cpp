#include "core/calls/course.hpp"
#include "core/calls/tiers.hpp"
#include "core/methods/adaptive.hpp"
#include "core/methods/adaptive/repeats.hpp"
#include "core/methods/result.hpp"
#include "core/pathways/signature.hpp"
#include "wasm/arrays.hpp"

using namespace emscripten;
using namespace nof1;

EMSCRIPTEN_BINDINGS(series) {
    function(
        "testAgainstRepeats", +[](Assay& assay, double min_count) {
            return MethodResult(adaptive::test_against_repeats(std::move(assay), {.min_count = min_count}).tests);
        });
    function(
        "normalBand",
        +[](Assay& assay, bool are_repeats) { return adaptive::normal_band(std::move(assay), are_repeats); });
    function(
        "setBands", +[](const std::vector<std::vector<std::uint32_t>>& sets, const SetBackground& background,
                        const std::vector<double>& band) { return set_bands(sets, background, band); });
    function("confidentGenes", &confident_genes);
    function(
        "withCandidates",
        +[](const std::vector<SignedTier>& tiers, const Changes& changes, const std::vector<double>& band,
            double min_mean) { return with_candidates(tiers, changes, band, min_mean); });
    value_object<Course>("Course")
        .field("first", &Course::first)
        .field("peak", &Course::peak)
        .field("returned", &Course::returned)
        .field("order", &Course::order);
    function(
        "traceCourse", +[](const std::vector<SubjectSummary>& times, const std::vector<double>& band) {
            return trace_course(times, band);
        });
}
