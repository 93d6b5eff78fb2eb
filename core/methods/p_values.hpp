#pragma once

#include <span>

#include "core/methods/result.hpp"
#include "core/numerics/adjust.hpp"

namespace nof1 {

/// Fills `p`, `fdr` and `rank` from the logarithms of the p-values, missing where a gene was not tested.
void set_p_values(MethodResult& result, std::span<const double> log_p, Adjustment adjustment);

}  // namespace nof1
