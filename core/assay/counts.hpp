#pragma once

#include <span>
#include <vector>

namespace nof1 {

/// Reads of one sample, gene by gene. Estimated counts may be fractional.
using Sample = std::vector<double>;

/// Samples over the same genes.
using Counts = std::vector<Sample>;

[[nodiscard]] double total(std::span<const double> sample);

/// The same without the rounding that builds up over fractional counts, as R sums them. Ties can hang on the last bit.
[[nodiscard]] double exact_total(std::span<const double> sample);

/// @throws std::invalid_argument for unequal lengths, a negative or non-finite count, or a sample with no reads.
void check_counts(const Counts& counts);

}  // namespace nof1
