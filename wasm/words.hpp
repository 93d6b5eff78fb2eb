#pragma once

// Lets an enum field cross the boundary as a word. Embind's own enums are objects, which a worker cannot post.

#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "wasm/arrays.hpp"

namespace nof1::wasm {

template <typename Enum>
struct JsWord : emscripten::val {
    explicit JsWord(const emscripten::val& value) : emscripten::val(value) {}
};

template <typename Enum>
Enum from_word(const auto& words, const std::string& word) {
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) {
        throw std::invalid_argument("Unknown choice: " + word);
    }
    return static_cast<Enum>(found - words.begin());
}

/// Binds `member`, whose enum some `word_field` declares.
template <auto member, const auto& words, typename Owner>
void declared_word_field(emscripten::value_object<Owner>& object, const char* name) {
    using Enum = std::remove_cvref_t<decltype(Owner{}.*member)>;
    object.field(
        name,
        +[](const Owner& owner) {
            return JsWord<Enum>(emscripten::val(words[static_cast<std::size_t>(owner.*member)]));
        },
        +[](Owner& owner, const JsWord<Enum>& word) {
            owner.*member = from_word<Enum>(words, word.template as<std::string>());
        });
}

/// Binds `member`, given a word for each of the enum's values in order. Each enum is declared once.
template <auto member, const auto& words, typename Owner>
void word_field(emscripten::value_object<Owner>& object, const char* name) {
    std::string typescript;
    for (const char* word : words) {
        typescript += std::string(" | '") + word + "'";
    }
    emscripten::register_type<JsWord<std::remove_cvref_t<decltype(Owner{}.*member)>>>(typescript.c_str());
    declared_word_field<member, words>(object, name);
}

/// The same for a vector of enums, which crosses as an array of strings.
template <auto member, const auto& words, typename Owner>
void word_list_field(emscripten::value_object<Owner>& object, const char* name) {
    using Enum = std::remove_cvref_t<decltype(Owner{}.*member)>::value_type;
    object.field(
        name,
        +[](const Owner& owner) {
            std::vector<std::string> list((owner.*member).size());
            std::ranges::transform(owner.*member, list.begin(),
                                   [](Enum value) { return words[static_cast<std::size_t>(value)]; });
            return list;
        },
        +[](Owner& owner, const std::vector<std::string>& list) {
            (owner.*member).resize(list.size());
            std::ranges::transform(list, (owner.*member).begin(),
                                   [](const std::string& word) { return from_word<Enum>(words, word); });
        });
}

}  // namespace nof1::wasm
