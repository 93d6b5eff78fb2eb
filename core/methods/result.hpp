#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "core/methods/gene_tests.hpp"
#include "core/methods/note.hpp"
#include "core/numerics/sign.hpp"

namespace nof1 {

struct Column {
    std::string name;
    std::vector<double> values;
};

struct Estimate {
    std::string name;
    double value = 0;
};

/// Any method's results, in the one shape that the rest of the product reads.
struct MethodResult : GeneTests {
    std::vector<std::int8_t> direction;  ///< The sign that was tested: that of `log2fc`, and 0 where it is missing.
    std::vector<Column> columns;         ///< The method's own statistics, such as z.
    std::vector<Estimate> estimates;     ///< What it fitted for the contrast as a whole.
    std::vector<Note> notes;
    bool used_panel = false;
    std::string failure;  ///< Why it could not be fitted, in a sentence; all else is then empty.

    MethodResult() = default;
    explicit MethodResult(GeneTests tests) : GeneTests(std::move(tests)), direction(signs(log2fc)) {}

    void note_if(bool happened, NoteCode code, double value = missing) {
        if (happened) {
            notes.push_back({code, value});
        }
    }
};

}  // namespace nof1
