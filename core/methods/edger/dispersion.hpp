#pragma once

#include <span>
#include <vector>

#include "core/counts/profiles.hpp"

namespace nof1::edger {

/// The samples' library sizes, and how they fall into groups of replicates.
struct Design {
    std::vector<double> sizes;
    std::vector<std::size_t> groups;  ///< How many samples each group has, in order.
};

/// The one dispersion that maximises the genes' conditional likelihood (Robinson and Smyth 2008).
/// @throws std::runtime_error when no gene has more than five reads.
[[nodiscard]] double common_dispersion(const Profiles& profiles, const Design& design);

/// One dispersion per gene, drawn towards those of genes of similar `abundance` (Robinson and Smyth 2007).
[[nodiscard]] std::vector<double> gene_dispersions(const Profiles& profiles, const Design& design, double common,
                                                   std::span<const double> abundance);

}  // namespace nof1::edger
