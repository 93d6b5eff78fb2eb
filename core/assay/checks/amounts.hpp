#pragma once

// The sample checks were made for counts. Other values go through them as amounts on the scale of a deep library.

#include <span>

#include "core/assay/assay.hpp"
#include "core/assay/checks.hpp"

namespace nof1::checks {

/// Of the features that all of these samples have, where there are enough.
/// @throws std::invalid_argument as `check_basis` does.
[[nodiscard]] CheckBasis basis_of_amounts(const Assay& assay);

/// A missing value is left out of the total and of the features detected. For the resemblance between samples alone,
/// it takes the typical value.
/// @throws std::invalid_argument as `profile_sample` does.
[[nodiscard]] SampleProfile profile_amounts(std::span<const double> sample, const CheckBasis& basis,
                                            const SexGenes& sex_genes);

}  // namespace nof1::checks
