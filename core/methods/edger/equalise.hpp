#pragma once

#include <span>

namespace nof1::edger {

/// Writes the counts that a gene would have had in libraries all of size `common` (Robinson and Smyth 2008): the mean
/// of a normal and a gamma quantile match, about one rate for these samples. They can be negative.
/// It corresponds to edgeR's `equalizeLibSizes` and `q2qnbinom`.
void pseudo_counts(std::span<const double> counts, std::span<const double> sizes, double common, double dispersion,
                   std::span<double> pseudo);

}  // namespace nof1::edger
