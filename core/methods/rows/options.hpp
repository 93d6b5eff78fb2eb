#pragma once

#include <string>
#include <utility>

#include "core/methods/method.hpp"
#include "core/numerics/adjust.hpp"

namespace nof1 {

/// The choice of adjustment for many tests, with its default in each preset.
[[nodiscard]] inline OptionSpec adjust_option(std::string recommended, std::string paper) {
    return {
        .name = "adjust",
        .label = "Allowance for testing many genes",
        .help = "The stricter choice also holds when genes move together, and calls fewer of them.",
        .choices = {{"BH", "Usual (Benjamini-Hochberg)"}, {"BY", "Stricter (Benjamini-Yekutieli)"}},
        .recommended = std::move(recommended),
        .paper = std::move(paper),
    };
}

[[nodiscard]] inline Adjustment chosen_adjustment(const Task& task) {
    return task.option("adjust") == "BH" ? Adjustment::bh : Adjustment::by;
}

}  // namespace nof1
