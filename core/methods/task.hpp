#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/assay/contrast.hpp"
#include "core/assay/two_groups.hpp"

namespace nof1 {

struct OptionValue {
    std::string name;
    std::string value;  ///< One of the option's choices, or a number written out.
};

/// One method on one contrast.
struct Task {
    std::string method;
    Contrast contrast;
    std::vector<OptionValue> options;             ///< A value for every option of the form that the contrast needs.
    std::uint32_t seed = 1;                       ///< The user's setting; see `seed_for`.
    double min_count = 0;                         ///< In one pair, genes with a lower mean count are not tested.
    Counts panel;                                 ///< Other baseline samples, for a method that takes them.
    std::vector<std::vector<double>> member_fdr;  ///< For a method with members, the fdr of each.

    /// @throws std::invalid_argument when the option was not given.
    [[nodiscard]] const std::string& option(const std::string& name) const;
    [[nodiscard]] double number(const std::string& name) const { return std::stod(option(name)); }

    /// Mixes the setting, the method and the counts, so that a pair gives one answer alone, in a cohort or cached.
    [[nodiscard]] std::uint64_t seed_for(const TwoGroups& groups) const;
};

}  // namespace nof1
