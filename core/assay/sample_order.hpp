#pragma once

#include "core/assay/contrast.hpp"

namespace nof1 {

/// The same contrast with the baseline's samples first. Sums round differently in another order, and how the two
/// groups are interleaved should not show in a result.
/// @throws std::invalid_argument as `check_design` does.
[[nodiscard]] Contrast baselines_first(Contrast contrast);

}  // namespace nof1
