#pragma once

#include <span>
#include <vector>

namespace nof1::edger {

/// The reads per unit of library size that best explain negative binomial `counts`, or 0 when there are none.
[[nodiscard]] double fit_rate(std::span<const double> counts, std::span<const double> sizes, double dispersion);

/// Writes the counts that a gene would have had in libraries all of size `common` (Robinson and Smyth 2008): the mean
/// of a normal and a gamma quantile match, about one rate for these samples. They can be negative.
void pseudo_counts(std::span<const double> counts, std::span<const double> sizes, double common, double dispersion,
                   std::span<double> pseudo);

}  // namespace nof1::edger
