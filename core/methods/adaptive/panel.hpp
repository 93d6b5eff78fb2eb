#pragma once

#include <optional>

#include "core/assay/counts.hpp"
#include "core/methods/adaptive/ratios.hpp"

namespace nof1::adaptive {

/// A pair may be this many times as noisy, in variance, as two of the panel's samples. Any more has a cause that
/// the panel knows nothing of.
inline constexpr double panel_headroom = 1.5;

/// Learns from three or more replicates of the baseline, on the genes of `ratios`. The ways in which whole samples vary
/// are projected out of `ratios`, and the model that is returned knows which genes are noisy.
/// When the panel has too few well-expressed genes it returns nothing, and leaves `ratios` alone.
[[nodiscard]] std::optional<NoiseModel> learn_from_panel(const Counts& panel, Ratios& ratios);

}  // namespace nof1::adaptive
