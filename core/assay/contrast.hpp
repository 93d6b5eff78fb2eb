#pragma once

#include <cstdint>
#include <vector>

#include "core/assay/assay.hpp"
#include "core/numerics/least_squares.hpp"

namespace nof1 {

/// One question about some samples: whether a coefficient of a linear model is 0. The samples may be in any order.
struct Contrast {
    Assay assay;
    /// The design matrix, as from R's `model.matrix`: column by column, the intercept first.
    std::vector<std::vector<double>> design;
    std::uint32_t tested = 1;  ///< The column whose coefficient is tested.
    /// Each sample's subject, numbered from 0, or empty. They stand for the indicator columns of `~ subject + ...`.
    std::vector<std::uint32_t> subjects;

    /// The design with its subjects, and the tested column last.
    [[nodiscard]] BlockedDesign blocked() const;

    /// Whether there is only an intercept and the tested column.
    [[nodiscard]] bool is_plain() const { return design.size() == 2 && subjects.empty(); }

    /// Whether there are no replicates to show the noise.
    [[nodiscard]] bool is_pair() const { return assay.samples() <= 2; }
};

/// @throws std::invalid_argument when the design does not match the samples, has no intercept or no tested column.
void check_design(const Contrast& contrast);

/// The design as `blocked` gives it.
/// @throws std::invalid_argument as `check_design` does, or when it is confounded or leaves nothing to show the noise.
[[nodiscard]] BlockedDesign fittable_design(const Contrast& contrast);

/// Some columns of a design, of which one follows from the rest.
struct Confounding {
    std::vector<std::uint32_t> columns;  ///< Empty when the design has full rank. The intercept is never named.
    bool with_subjects = false;
};

/// The first column that cannot be told from those before it, with the fewest of them that it takes.
[[nodiscard]] Confounding find_confounding(const std::vector<std::vector<double>>& design,
                                           const std::vector<std::uint32_t>& subjects);

}  // namespace nof1
