#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/pathways/set_tests.hpp"

namespace nof1 {

struct CellShift {
    std::uint32_t set = 0;
    double log2fc = 0;  ///< The median of its markers, less that of all genes.
};

/// The cell types whose markers rose or fell together, as they do when one sample holds more of those cells. The
/// largest shift comes first, and types that share their markers with a larger one are left out.
/// @throws std::invalid_argument when the arguments are not over the same genes.
[[nodiscard]] std::vector<CellShift> shifted_cell_types(const SetQuery& markers, std::span<const double> log2fc);

}  // namespace nof1
