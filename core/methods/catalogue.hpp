#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/methods/result.hpp"
#include "core/methods/task.hpp"

namespace nof1 {

struct Choice {
    std::string value;
    std::string label;
};

struct Range {
    double min = 0;
    double max = 0;
};

struct OptionSpec {
    std::string name;
    std::string label;
    std::string help;  ///< One plain sentence, shown beside the control.
    std::vector<Choice> choices;
    std::optional<Range> range;  ///< Present when the option also takes a number.
    std::string recommended;     ///< The default in each preset.
    std::string paper;
    std::string isogenic;  ///< Replaces either default for isogenic material; empty when the material plays no part.
};

/// How a method treats one pair, or replicates.
struct Form {
    std::string summary;  ///< One plain sentence, shown wherever the method is offered.
    std::vector<OptionSpec> options;
    MethodResult (*run)(const Task&) = nullptr;
};

struct Method {
    std::string id;
    std::string name;
    std::string citation;
    std::optional<Form> pair;
    std::optional<Form> replicates;
    bool true_fdr = true;  ///< False where the value that is cut is only a score from 0 to 1.
    bool in_paper = true;  ///< Whether the `paper` preset runs it.
    bool takes_panel = false;
    std::vector<std::string> members;  ///< The methods whose results it combines.
};

struct Catalogue {
    std::vector<Method> methods;
    std::vector<std::string> reasons;  ///< The words for each `Reason`.
};

/// The one table of methods. Forms, flags, columns and charts follow from it.
[[nodiscard]] const Catalogue& catalogue();

/// Runs any row of the table. Bad input or a fit that fails comes back as the result's `failure`.
[[nodiscard]] MethodResult run_method(const Task& task);

}  // namespace nof1
