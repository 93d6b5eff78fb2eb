#pragma once

#include <span>

#include "core/methods/gene_tests.hpp"

namespace nof1::ensemble {

/// The ensemble of Rachid Zaim and others (2019). It has no options.
/// 1. Average the members' fdr, counting 1 for a gene that a member did not test. That is both `p` and `fdr`.
/// 2. Rank by that mean, and order its ties by the size of `log2fc`.
/// @throws std::invalid_argument when there is no member, or one is not over the same genes.
[[nodiscard]] GeneTests combine(std::span<const std::span<const double>> member_fdr, std::span<const double> log2fc);

}  // namespace nof1::ensemble
