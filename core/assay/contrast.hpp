#pragma once

#include <cstdint>
#include <vector>

#include "core/assay/assay.hpp"

namespace nof1 {

/// One question about some samples: whether a coefficient of a linear model is 0. The samples may be in any order.
struct Contrast {
    Assay assay;
    /// The design matrix, as from R's `model.matrix`: column by column, the intercept first.
    std::vector<std::vector<double>> design;
    std::uint32_t tested = 1;  ///< The column whose coefficient is tested.

    /// Whether the design leaves no residual degrees of freedom, so that no replicate can show the noise.
    [[nodiscard]] bool is_pair() const { return assay.samples() <= design.size(); }
};

/// @throws std::invalid_argument when the design does not match the samples, has no intercept or no tested column.
void check_design(const Contrast& contrast);

}  // namespace nof1
