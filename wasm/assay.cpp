#include "core/assay/contrast.hpp"
#include "wasm/arrays.hpp"
#include "wasm/words.hpp"

using namespace emscripten;
using namespace nof1;
using wasm::declare_array;

EMSCRIPTEN_BINDINGS(arrays) {
    declare_array<double>("Float64Array");
    declare_array<float>("Float32Array");
    declare_array<std::uint32_t>("Uint32Array");
    declare_array<std::int32_t>("Int32Array");
    declare_array<std::uint8_t>("Uint8Array");
    declare_array<std::int8_t>("Int8Array");
    declare_array<std::string>("string[]");
    declare_array<std::vector<double>>("Float64Array[]");
    declare_array<std::vector<std::uint32_t>>("Uint32Array[]");
    declare_array<std::vector<std::uint8_t>>("Uint8Array[]");
}

EMSCRIPTEN_BINDINGS(assay) {
    value_object<Assay> assay("Assay");
    wasm::word_field<&Assay::kind, value_kind_words>(assay, "kind");
    assay.field("values", &Assay::values);
    value_object<Contrast> contrast("Contrast");
    wasm::moved_field<&Contrast::assay>(contrast, "assay");
    contrast.field("design", &Contrast::design)
        .field("tested", &Contrast::tested)
        .field("subjects", &Contrast::subjects);
    value_object<Confounding>("Confounding")
        .field("columns", &Confounding::columns)
        .field("withSubjects", &Confounding::with_subjects);
    function("findConfounding", &find_confounding);
}
