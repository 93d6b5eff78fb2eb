#include "core/counts/counts.hpp"
#include "wasm/arrays.hpp"

using namespace emscripten;
using namespace nof1;
using wasm::declare_array;

EMSCRIPTEN_BINDINGS(basics) {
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

    value_object<Comparison>("Comparison")
        .field("counts", &Comparison::counts)
        .field("baselineSize", &Comparison::baseline_size);
}
