#pragma once

#include <vector>

#include "core/methods/deseq2/wald.hpp"

namespace nof1::deseq2 {

/// What Cook's distances say of one gene's counts.
struct Outliers {
    /// An outlier lies in a group of three to six, too small to replace it, so the gene gets no p-value.
    bool suppressed = false;
    /// The counts to analyse instead, with outliers in groups of seven or more replaced. Empty when none is due.
    std::vector<double> replacement;
};

[[nodiscard]] Outliers find_outliers(const Gene& gene, const Fit& fit, double base_mean);

}  // namespace nof1::deseq2
