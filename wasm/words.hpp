#pragma once

// Lets an enum field cross the boundary as a word. Embind's own enums are objects, which a worker cannot post.

#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

namespace nof1::wasm {

template <typename Enum>
struct JsWord : emscripten::val {
    explicit JsWord(const emscripten::val& value) : emscripten::val(value) {}
};

/// Binds `member`, given a word for each of the enum's values in order.
template <auto member, const auto& words, typename Owner>
void word_field(emscripten::value_object<Owner>& object, const char* name) {
    using Enum = std::remove_cvref_t<decltype(Owner{}.*member)>;
    std::string typescript;
    for (const char* word : words) {
        typescript += std::string(" | '") + word + "'";
    }
    emscripten::register_type<JsWord<Enum>>(typescript.c_str());
    object.field(
        name,
        +[](const Owner& owner) {
            return JsWord<Enum>(emscripten::val(words[static_cast<std::size_t>(owner.*member)]));
        },
        +[](Owner& owner, const JsWord<Enum>& word) {
            const auto found = std::ranges::find(words, word.template as<std::string>());
            if (found == words.end()) {
                throw std::invalid_argument("Unknown choice: " + word.template as<std::string>());
            }
            owner.*member = static_cast<Enum>(found - words.begin());
        });
}

}  // namespace nof1::wasm
