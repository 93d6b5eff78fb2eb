#pragma once

#include <cstdint>
#include <vector>

#include "core/assay/contrast.hpp"

namespace nof1 {

/// The axes of an MA plot, which no method's model affects.
struct Changes {
    std::vector<double> log2fc;          ///< Allowing for any subjects and covariates.
    std::vector<double> mean;            ///< Of the TMM-scaled counts; for other values, the geometric mean.
    std::vector<std::uint8_t> measured;  ///< 1 where the gene has a value to speak of: for counts, any read.
    /// +1 for a feature that was seen in the case alone, and -1 in the baseline alone. Empty for counts.
    std::vector<std::int8_t> one_sided;
};

/// @throws std::invalid_argument unless the tested column is 0 and 1 and can be told from the rest.
[[nodiscard]] Changes measure_changes(Contrast contrast);

}  // namespace nof1
