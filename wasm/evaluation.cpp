#include "core/evaluation/split.hpp"
#include "core/evaluation/standings.hpp"
#include "wasm/arrays.hpp"
#include "wasm/words.hpp"

using namespace emscripten;
using namespace nof1;
using wasm::declare_array;
using wasm::word_field;

EMSCRIPTEN_BINDINGS(split) {
    value_object<SplitSample> sample("SplitSample");
    static constexpr std::array sides{"auto", "reference", "prediction"};
    word_field<&SplitSample::side, sides>(sample, "side");
    sample.field("isCase", &SplitSample::is_case).field("subject", &SplitSample::subject);
    declare_array<SplitSample>("SplitSample[]");
    declare_array<StudySide>("Uint8Array");
    value_object<SamplePair>("SamplePair").field("first", &SamplePair::first).field("second", &SamplePair::second);
    declare_array<SamplePair>("SamplePair[]");
    value_object<StudySplit>("Split").field("sides", &StudySplit::sides).field("pairs", &StudySplit::pairs);
    value_object<Bootstrap>("Bootstrap").field("pairs", &Bootstrap::pairs).field("resamples", &Bootstrap::resamples);
    function("splitSamples", &split_samples);
    function("drawBootstrap", &draw_bootstrap);
    function("drawNullPairs", &draw_null_pairs);
}

EMSCRIPTEN_BINDINGS(judging) {
    value_object<JudgedMethod>("JudgedMethod")
        .field("method", &JudgedMethod::method)
        .field("members", &JudgedMethod::members);
    declare_array<JudgedMethod>("JudgedMethod[]");
    value_object<Standard>("Standard")
        .field("name", &Standard::name)
        .field("voters", &Standard::voters)
        .field("searchers", &Standard::searchers)
        .field("reached", &Standard::reached)
        .field("parts", &Standard::parts)
        .field("genes", &Standard::genes)
        .field("changed", &Standard::changed)
        .field("labels", &Standard::labels);
    declare_array<Standard>("Standard[]");
    value_object<Trial>("Trial")
        .field("method", &Trial::method)
        .field("without", &Trial::without)
        .field("standard", &Trial::standard)
        .field("selfJudged", &Trial::self_judged)
        .field("pairwiseOnly", &Trial::pairwise_only);
    declare_array<Trial>("Trial[]");
    value_object<PairwiseComparison>("PairwiseComparison")
        .field("first", &PairwiseComparison::first)
        .field("second", &PairwiseComparison::second);
    declare_array<PairwiseComparison>("PairwiseComparison[]");
    value_object<Plan>("Plan")
        .field("standards", &Plan::standards)
        .field("trials", &Plan::trials)
        .field("comparisons", &Plan::comparisons);
    declare_array<Plan>("Plan[]");
    value_object<PlanOptions>("PlanOptions")
        .field("search", &PlanOptions::search)
        .field("inRegion", &PlanOptions::in_region)
        .field("selfJudging", &PlanOptions::self_judging)
        .field("truth", &PlanOptions::truth);
    function("planTrials", &plan_trials);

    value_object<Prediction>("Prediction")
        .field("without", &Prediction::without)
        .field("evidence", &Prediction::evidence);
    declare_array<Prediction>("Prediction[]");
    value_object<JudgeOptions>("JudgeOptions").field("cuts", &JudgeOptions::cuts).field("byFdr", &JudgeOptions::by_fdr);
    value_object<Scores>("Scores")
        .field("roc", &Scores::roc)
        .field("pr", &Scores::pr)
        .field("calls", &Scores::calls)
        .field("allCalls", &Scores::all_calls)
        .field("precision", &Scores::precision)
        .field("recall", &Scores::recall)
        .field("f1", &Scores::f1)
        .field("falseShare", &Scores::false_share)
        .field("falsePositiveRate", &Scores::false_positive_rate);
    declare_array<Scores>("Scores[]");
    value_object<TracedCurve>("Curve")
        .field("recall", &TracedCurve::recall)
        .field("precision", &TracedCurve::precision)
        .field("falsePositiveRate", &TracedCurve::false_positive_rate);
    declare_array<TracedCurve>("Curve[]");
    function(
        "addVariants",
        +[](std::vector<Prediction> predictions, const std::vector<JudgedMethod>& methods,
            const std::vector<double>& log2fc) { return add_variants(std::move(predictions), methods, log2fc); });
    function("judge", &judge);
    function("traceTrials", &trace_trials);
}

EMSCRIPTEN_BINDINGS(standings) {
    value_object<Summary>("Summary")
        .field("count", &Summary::count)
        .field("mean", &Summary::mean)
        .field("sd", &Summary::sd)
        .field("min", &Summary::min)
        .field("q1", &Summary::q1)
        .field("median", &Summary::median)
        .field("q3", &Summary::q3)
        .field("max", &Summary::max);
    value_object<Mean>("Mean").field("value", &Mean::value).field("low", &Mean::low).field("high", &Mean::high);
    value_object<CutSummary>("CutSummary")
        .field("calls", &CutSummary::calls)
        .field("precision", &CutSummary::precision)
        .field("recall", &CutSummary::recall)
        .field("f1", &CutSummary::f1)
        .field("falseShare", &CutSummary::false_share);
    declare_array<CutSummary>("CutSummary[]");
    value_object<TrialSummary>("TrialSummary")
        .field("roc", &TrialSummary::roc)
        .field("pr", &TrialSummary::pr)
        .field("cuts", &TrialSummary::cuts);
    declare_array<TrialSummary>("TrialSummary[]");
    value_object<Difference>("Difference")
        .field("roc", &Difference::roc)
        .field("pr", &Difference::pr)
        .field("pairs", &Difference::pairs);
    declare_array<Difference>("Difference[]");
    value_object<Standing>("Standing")
        .field("goal", &Standing::goal)
        .field("method", &Standing::method)
        .field("wins", &Standing::wins)
        .field("comparisons", &Standing::comparisons)
        .field("margin", &Standing::margin)
        .field("standsOut", &Standing::stands_out);
    declare_array<Standing>("Standing[]");
    value_object<Standings>("Standings")
        .field("trials", &Standings::trials)
        .field("differences", &Standings::differences)
        .field("table", &Standings::table);
    value_object<NullCalls>("NullCalls").field("method", &NullCalls::method).field("calls", &NullCalls::calls);
    declare_array<NullCalls>("NullCalls[]");
    value_object<ScoredPairs>("ScoredPairs")
        .field("scores", &ScoredPairs::scores)
        .field("ownPairs", &ScoredPairs::own_pairs)
        .field("resamples", &ScoredPairs::resamples)
        .field("cuts", &ScoredPairs::cuts)
        .field("chosenCut", &ScoredPairs::chosen_cut)
        .field("nullCalls", &ScoredPairs::null_calls);
    function("summarise", &summarise);
    function("summariseTrials", &summarise_trials);
}
