#pragma once

// Lets std::vector cross the boundary by value: numbers as typed arrays, anything else as a plain array.
// JavaScript owns what it receives, so there is nothing to free and no view to die when memory grows.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace nof1::wasm {

/// Gives each kind of array a name of its own in the generated TypeScript declarations.
template <typename T>
struct JsArray : emscripten::val {
    explicit JsArray(const emscripten::val& value) : emscripten::val(value) {}
};

template <typename T>
concept Numeric = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <typename T>
auto heap_view(const std::vector<T>& values) {
    static_assert(!std::is_enum_v<T> || sizeof(T) == 1);
    using Number = std::conditional_t<std::is_enum_v<T>, std::uint8_t, T>;
    return emscripten::val(
        emscripten::typed_memory_view(values.size(), reinterpret_cast<const Number*>(values.data())));
}

/// Declares `std::vector<T>` to TypeScript. Each T is declared once, in the file that binds it.
template <typename T>
void declare_array(const char* typescript) {
    emscripten::register_type<JsArray<T>>(typescript);
}

/// For a field that is a large object itself, which Embind would otherwise copy.
template <auto Member, typename Owner>
void moved_field(emscripten::value_object<Owner>& object, const char* name) {
    using Value = std::remove_cvref_t<decltype(Owner().*Member)>;
    object.field(
        name, +[](const Owner& owner) { return owner.*Member; },
        +[](Owner& owner, Value& value) { owner.*Member = std::move(value); });
}

}  // namespace nof1::wasm

namespace emscripten::internal {

template <typename T>
struct BindingType<std::vector<T>> {
    using WireType = EM_VAL;

    template <typename Policy>
    static WireType toWireType(const std::vector<T>& values, Policy /*policy*/) {
        if constexpr (nof1::wasm::Numeric<T>) {
            return nof1::wasm::heap_view(values).template call<val>("slice").release_ownership();
        } else {
            return val::array(values.begin(), values.end()).release_ownership();
        }
    }

    static std::vector<T> fromWireType(WireType wire) {
        const val array = val::take_ownership(wire);
        if constexpr (nof1::wasm::Numeric<T>) {
            std::vector<T> values(array["length"].as<std::size_t>());
            nof1::wasm::heap_view(values).template call<void>("set", array);
            return values;
        } else {
            return vecFromJSArray<T>(array);
        }
    }
};

template <typename T>
struct TypeID<std::vector<T>> : TypeID<nof1::wasm::JsArray<T>> {};
template <typename T>
struct TypeID<const std::vector<T>> : TypeID<nof1::wasm::JsArray<T>> {};
template <typename T>
struct TypeID<std::vector<T>&> : TypeID<nof1::wasm::JsArray<T>> {};
template <typename T>
struct TypeID<const std::vector<T>&> : TypeID<nof1::wasm::JsArray<T>> {};
template <typename T>
struct TypeID<std::vector<T>&&> : TypeID<nof1::wasm::JsArray<T>> {};

}  // namespace emscripten::internal
