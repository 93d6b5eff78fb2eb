#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/counts/counts.hpp"

namespace nof1 {

struct OptionValue {
    std::string name;
    std::string value;  ///< One of the option's choices, or a number written out.
};

/// One method on one comparison.
struct Task {
    std::string method;
    Comparison comparison;
    std::vector<OptionValue> options;             ///< A value for every option of the form that the comparison needs.
    std::uint32_t seed = 1;                       ///< The user's setting; see `task_seed`.
    Counts panel;                                 ///< Other baseline samples, for a method that takes them.
    std::vector<std::vector<double>> member_fdr;  ///< For a method with members, the fdr of each.

    /// @throws std::invalid_argument when the option was not given.
    [[nodiscard]] const std::string& option(const std::string& name) const;
    [[nodiscard]] double number(const std::string& name) const { return std::stod(option(name)); }

    /// Mixes the setting, the method and the counts, so that a pair gives one answer alone, in a cohort or cached.
    [[nodiscard]] std::uint64_t task_seed() const;
};

}  // namespace nof1
