#pragma once

#include "core/assay/checks/resemblance.hpp"

namespace nof1::checks {

/// Whether there are three pairs or more, and yet a baseline is no more like its own case than like the others', once
/// each condition's mean is taken off.
[[nodiscard]] bool are_pairs_unalike(const LogProfiles& logs, const Labelling& labels);

}  // namespace nof1::checks
