#include "core/assay/contrast.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace nof1 {

void check_design(const Contrast& contrast) {
    const auto& design = contrast.design;
    for (const auto& column : design) {
        if (column.size() != contrast.assay.samples() ||
            !std::ranges::all_of(column, [](double value) { return std::isfinite(value); })) {
            throw std::invalid_argument("Each column of the design needs one number for each sample.");
        }
    }
    if (design.empty() || std::ranges::any_of(design.front(), [](double value) { return value != 1; })) {
        throw std::invalid_argument("The design's first column must be the intercept.");
    }
    if (contrast.tested >= design.size()) {
        throw std::invalid_argument("The tested column is not in the design.");
    }
}

}  // namespace nof1
