#pragma once

#include <span>

namespace nof1::deseq2 {

/// Independent filtering (Bourgon, Gentleman and Huber 2010): the lowest mean count that a gene needs to enter the
/// adjustment, chosen to give nearly the most calls at a false discovery rate of 0.1.
[[nodiscard]] double filtering_threshold(std::span<const double> means, std::span<const double> p);

}  // namespace nof1::deseq2
