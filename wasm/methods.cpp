#include "core/calls/cohort/subgroups.hpp"
#include "core/calls/recurrence.hpp"
#include "core/methods/adaptive.hpp"
#include "core/methods/catalogue.hpp"
#include "core/methods/outliers.hpp"
#include "core/pathways/calls.hpp"
#include "wasm/arrays.hpp"
#include "wasm/words.hpp"

using namespace emscripten;
using namespace nof1;
using wasm::declare_array;
using wasm::word_field;

namespace {

/// The table of methods, with the core's limits that the page must know before any worker has started.
struct JsCatalogue : Catalogue {
    std::uint32_t fewest_for_private = nof1::fewest_for_private;
    std::uint32_t fewest_for_pathway = nof1::fewest_for_pathway;
    std::uint32_t fewest_references = outliers::fewest_references;
    std::uint32_t fewest_for_help = cohort::fewest_for_help;
    std::uint32_t smallest_panel = adaptive::smallest_panel;
};

}  // namespace

EMSCRIPTEN_BINDINGS(catalogue) {
    value_object<Choice>("Choice").field("value", &Choice::value).field("label", &Choice::label);
    declare_array<Choice>("Choice[]");
    value_object<Range>("Range").field("min", &Range::min).field("max", &Range::max);
    register_optional<Range>();
    value_object<OptionSpec>("OptionSpec")
        .field("name", &OptionSpec::name)
        .field("label", &OptionSpec::label)
        .field("help", &OptionSpec::help)
        .field("choices", &OptionSpec::choices)
        .field("range", &OptionSpec::range)
        .field("recommended", &OptionSpec::recommended)
        .field("paper", &OptionSpec::paper)
        .field("isogenic", &OptionSpec::isogenic)
        .field("tissue", &OptionSpec::tissue)
        .field("takesMaterial", &OptionSpec::takes_material);
    declare_array<OptionSpec>("OptionSpec[]");
    value_object<Form> form("Form");
    form.field("summary", &Form::summary).field("options", &Form::options).field("anyDesign", &Form::any_design);
    wasm::word_list_field<&Form::values, value_kind_words>(form, "values");
    register_optional<Form>();
    value_object<Method> method("Method");
    method.field("id", &Method::id)
        .field("name", &Method::name)
        .field("citation", &Method::citation)
        .field("pair", &Method::pair)
        .field("replicates", &Method::replicates)
        .field("trueFdr", &Method::true_fdr)
        .field("inPaper", &Method::in_paper)
        .field("leads", &Method::leads)
        .field("takesPanel", &Method::takes_panel)
        .field("members", &Method::members)
        .field("setTest", &Method::set_test);
    static constexpr std::array tiers{"none", "candidate", "confident"};
    word_field<&Method::tier, tiers>(method, "tier");
    declare_array<Method>("Method[]");
    value_object<JsCatalogue>("Catalogue")
        .field("methods", &JsCatalogue::methods)
        .field("reasons", &JsCatalogue::reasons)
        .field("fewestForPrivate", &JsCatalogue::fewest_for_private)
        .field("fewestForPathway", &JsCatalogue::fewest_for_pathway)
        .field("fewestReferences", &JsCatalogue::fewest_references)
        .field("fewestForHelp", &JsCatalogue::fewest_for_help)
        .field("smallestPanel", &JsCatalogue::smallest_panel);
    function("catalogue", +[] { return JsCatalogue{catalogue()}; });
}

EMSCRIPTEN_BINDINGS(methods) {
    value_object<OptionValue>("OptionValue").field("name", &OptionValue::name).field("value", &OptionValue::value);
    declare_array<OptionValue>("OptionValue[]");
    value_object<Task> task("Task");
    wasm::moved_field<&Task::contrast>(task, "contrast");
    task.field("method", &Task::method)
        .field("options", &Task::options)
        .field("seed", &Task::seed)
        .field("minCount", &Task::min_count)
        .field("panel", &Task::panel)
        .field("memberFdr", &Task::member_fdr);

    declare_array<Reason>("Uint8Array");
    value_object<Column>("Column").field("name", &Column::name).field("values", &Column::values);
    declare_array<Column>("Column[]");
    value_object<Estimate>("Estimate").field("name", &Estimate::name).field("value", &Estimate::value);
    declare_array<Estimate>("Estimate[]");
    value_object<Note> note("Note");
    word_field<&Note::code, note_code_words>(note, "code");
    note.field("value", &Note::value);
    declare_array<Note>("Note[]");
    value_object<MethodResult>("MethodResult")
        .field("log2fc", &MethodResult::log2fc)
        .field("p", &MethodResult::p)
        .field("fdr", &MethodResult::fdr)
        .field("rank", &MethodResult::rank)
        .field("reason", &MethodResult::reason)
        .field("direction", &MethodResult::direction)
        .field("columns", &MethodResult::columns)
        .field("estimates", &MethodResult::estimates)
        .field("notes", &MethodResult::notes)
        .field("usedPanel", &MethodResult::used_panel)
        .field("failure", &MethodResult::failure);
    // The task is Embind's own copy, so its samples can be moved and not copied again.
    function("runMethod", +[](Task& task) { return run_method(std::move(task)); });
    // Only what votes, tiers and curves need.
    function(
        "runMethodBriefly", +[](Task& task) {
            MethodResult result = run_method(std::move(task));
            result.log2fc = result.p = {};
            result.reason = {};
            result.columns = {};
            return result;
        });
}
