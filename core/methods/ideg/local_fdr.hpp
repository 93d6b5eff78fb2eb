#pragma once

#include <span>
#include <vector>

namespace nof1::ideg {

/// The normal distribution that the unchanged genes' statistics follow.
struct Null {
    double centre = 0;
    double sd = 1;
    double share = 1;  ///< The estimated share of unchanged genes, which can exceed 1.
};

struct LocalFdr {
    std::vector<double> fdr;
    Null null;
    bool coarse = false;  ///< Extreme statistics left the middle half of the genes under three bins of the histogram.
};

/// Efron's (2007) local false discovery rate of each statistic, with a null fitted to their centre.
/// @throws std::runtime_error when no such null can be fitted.
[[nodiscard]] LocalFdr local_fdr(std::span<const double> z);

}  // namespace nof1::ideg
