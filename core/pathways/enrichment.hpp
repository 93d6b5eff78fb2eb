#pragma once

// Over-representation of one method's calls in each gene set. A call's direction is that of its gene's `log2fc`.

#include <span>

#include "core/calls/calls.hpp"
#include "core/pathways/set_tests.hpp"

namespace nof1 {

/// N-of-1-pathways MixEnrich (Li and others 2017): Fisher's test of the genes that the mixture model finds more likely
/// changed than not.
[[nodiscard]] SetTest mix_enrich(const SetQuery& query, const Evidence& mixture, std::span<const double> log2fc);

/// Turns evidence on genes into evidence on sets, by Fisher's test of the genes that pass `cut`. A method with no fdr
/// makes no calls, and comes back as one that failed.
[[nodiscard]] Evidence lift_to_sets(const Evidence& evidence, std::span<const double> log2fc, const SetQuery& query,
                                    const Cut& cut);

}  // namespace nof1
