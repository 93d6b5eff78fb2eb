#pragma once

#include <cstdint>

#include "core/assay/counts.hpp"

namespace nof1::noiseq {

enum class Norm : std::uint8_t { none, per_million, tmm };

/// Replaces each zero by `zero`, and divides each sample by a scale that was found before that.
[[nodiscard]] Counts normalised(Counts counts, Norm norm, double zero);

}  // namespace nof1::noiseq
