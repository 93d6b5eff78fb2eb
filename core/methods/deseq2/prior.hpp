#pragma once

#include <cstddef>
#include <vector>

#include "core/methods/deseq2/dispersion.hpp"

namespace nof1::deseq2 {

/// The variance of true ln dispersions about their trend: that of the `residuals`, less what sampling explains.
[[nodiscard]] Prior estimate_prior(const std::vector<double>& residuals, std::size_t degrees_of_freedom);

}  // namespace nof1::deseq2
