#pragma once

#include <span>
#include <vector>

#include "core/assay/distinct_rows.hpp"

namespace nof1::edger {

/// The samples' library sizes, and how they fall into groups of replicates.
struct Libraries {
    std::vector<double> sizes;
    std::vector<std::size_t> groups;  ///< How many samples each group has, in order.
};

/// The one dispersion that maximises the genes' conditional likelihood: `estimateCommonDisp`.
/// @throws std::runtime_error when no gene has more than five reads.
[[nodiscard]] double common_dispersion(const DistinctRows& rows, const Libraries& libraries);

/// One dispersion per gene, drawn towards those of genes of similar `abundance` (Robinson and Smyth 2007):
/// `estimateTagwiseDisp`.
[[nodiscard]] std::vector<double> tagwise_dispersions(const DistinctRows& rows, const Libraries& libraries,
                                                      double common, std::span<const double> abundance);

}  // namespace nof1::edger
