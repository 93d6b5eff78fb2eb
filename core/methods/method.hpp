#pragma once

// A row of the catalogue: what a method takes, what part it plays, and how to run it.

#include <cstdint>
#include <optional>
#include <span>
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
    std::string tissue;    ///< Replaces the recommended default for material that is said to be tissue; may be empty.
    bool takes_material = false;  ///< Whether a material that is given as a BCV replaces this option.
};

/// How a method treats one pair, or replicates.
struct Form {
    std::string summary;            ///< One plain sentence, shown wherever the method is offered.
    std::vector<ValueKind> values;  ///< The kinds of value that it takes.
    std::vector<OptionSpec> options;
    MethodResult (*run)(Task) = nullptr;
    bool any_design = false;  ///< Whether it allows for subjects and covariates; if not, it takes two plain groups.
    bool needs_low_counts = false;  ///< Whether it learns from the genes that have too few reads to be tested.
};

/// How far a gene or gene set of one pair can be trusted.
enum class Tier : std::uint8_t { none, candidate, confident };

/// Makes one result from the fdr of some members, given the genes' fold changes.
using Combine = GeneTests (*)(std::span<const std::span<const double>> member_fdr, std::span<const double> log2fc);

struct Method {
    std::string id;
    std::string name;
    std::string citation;
    std::optional<Form> pair;
    std::optional<Form> replicates;
    bool true_fdr = true;  ///< False where the value that is cut is only a score from 0 to 1.
    bool in_paper = true;  ///< Whether the `paper` preset runs it.
    /// Whether it makes the list for groups, and tests what a cohort shares. It joins a study only when it is named.
    bool leads = false;
    bool takes_panel = false;
    std::vector<std::string> members;  ///< The methods whose results it combines.
    Combine combine = nullptr;         ///< How it combines them, so that a study can leave one out.
    Tier tier = Tier::none;            ///< The tier that its calls make.
    std::string set_test;              ///< The gene-set test that needs its results, if any.
};

}  // namespace nof1
