#pragma once

#include <cstdint>
#include <vector>

#include "core/assay/contrast.hpp"

namespace nof1 {

/// The axes of an MA plot, which no method's model affects.
struct Changes {
    std::vector<double> log2fc;          ///< Allowing for any subjects and covariates.
    std::vector<double> mean;            ///< Of the TMM-scaled counts.
    std::vector<std::uint8_t> measured;  ///< 1 where the gene has a value to speak of: for counts, any read.
};

/// @throws std::invalid_argument unless the tested column is 0 and 1 and can be told from the rest.
[[nodiscard]] Changes measure_changes(Contrast contrast);

}  // namespace nof1
