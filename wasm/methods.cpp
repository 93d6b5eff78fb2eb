#include "core/methods/catalogue.hpp"
#include "wasm/arrays.hpp"

using namespace emscripten;
using namespace nof1;
using wasm::declare_array;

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
        .field("isogenic", &OptionSpec::isogenic);
    declare_array<OptionSpec>("OptionSpec[]");
    value_object<Form>("Form").field("summary", &Form::summary).field("options", &Form::options);
    register_optional<Form>();
    value_object<Method>("Method")
        .field("id", &Method::id)
        .field("name", &Method::name)
        .field("citation", &Method::citation)
        .field("pair", &Method::pair)
        .field("replicates", &Method::replicates)
        .field("trueFdr", &Method::true_fdr)
        .field("inPaper", &Method::in_paper)
        .field("takesPanel", &Method::takes_panel)
        .field("members", &Method::members);
    declare_array<Method>("Method[]");
    value_object<Catalogue>("Catalogue").field("methods", &Catalogue::methods).field("reasons", &Catalogue::reasons);
    function("catalogue", +[] { return catalogue(); });
}

EMSCRIPTEN_BINDINGS(methods) {
    value_object<OptionValue>("OptionValue").field("name", &OptionValue::name).field("value", &OptionValue::value);
    declare_array<OptionValue>("OptionValue[]");
    value_object<Task>("Task")
        .field("method", &Task::method)
        .field("comparison", &Task::comparison)
        .field("options", &Task::options)
        .field("seed", &Task::seed)
        .field("panel", &Task::panel)
        .field("memberFdr", &Task::member_fdr);

    declare_array<Reason>("Uint8Array");
    value_object<Column>("Column").field("name", &Column::name).field("values", &Column::values);
    declare_array<Column>("Column[]");
    value_object<Estimate>("Estimate").field("name", &Estimate::name).field("value", &Estimate::value);
    declare_array<Estimate>("Estimate[]");
    value_object<MethodResult>("MethodResult")
        .field("log2fc", &MethodResult::log2fc)
        .field("p", &MethodResult::p)
        .field("fdr", &MethodResult::fdr)
        .field("rank", &MethodResult::rank)
        .field("reason", &MethodResult::reason)
        .field("columns", &MethodResult::columns)
        .field("estimates", &MethodResult::estimates)
        .field("notes", &MethodResult::notes)
        .field("failure", &MethodResult::failure);
    function("runMethod", &run_method);
}
