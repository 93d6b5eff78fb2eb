#pragma once

#include <cstdint>
#include <vector>

#include "core/assay/counts.hpp"
#include "core/methods/limma/linear_fit.hpp"

namespace nof1::limma {

/// The genes with reads enough in as many samples as the design's smallest group holds: edgeR's `filterByExpr`.
[[nodiscard]] std::vector<std::uint32_t> filter_by_expression(const Counts& counts, const BlockedDesign& design);

/// Fits log counts per million, each weighted by the precision that genes of its size show (Law and others 2014).
/// Corresponds to `calcNormFactors`, `voom` and `lmFit`. There must be two genes or more.
[[nodiscard]] std::vector<GeneFit> fit_voom(Counts counts, const BlockedDesign& design);

}  // namespace nof1::limma
