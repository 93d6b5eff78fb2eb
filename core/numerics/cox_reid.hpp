#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/numerics/lanes.hpp"

namespace nof1 {

/// A function's value and derivative.
struct ValueAndSlope {
    double value = 0;
    double slope = 0;
};

/// One gene's negative binomial log-likelihood with the Cox-Reid adjustment, as a function of ln dispersion.
/// It is what DESeq2 maximises, for a design of separate groups.
class CoxReidLikelihood {
  public:
    /// Starts on another gene.
    void clear();

    /// Adds samples of whole counts, whose means are their `factors` times `mean`, or the least fitted mean.
    void add_group(std::span<const double> counts, std::span<const double> factors, double mean);

    /// Starts on another gene, of any design. The adjustment, which depends on that design, is left to the caller.
    void set_unadjusted(std::span<const double> counts, std::span<const double> means);

    [[nodiscard]] ValueAndSlope operator()(double log_dispersion) const;

  private:
    /// Two samples. An empty lane has no count and no mean, and so adds nothing.
    struct Samples {
        Lanes count, mean;
        Lanes large_count, is_large;  ///< The count and 1 where Stirling's series holds; otherwise 0.
    };
    std::vector<Samples> samples_;
    std::vector<std::size_t> group_ends_;
    std::vector<std::size_t> small_counts_;  ///< Those from 1 up to Stirling's threshold.
    std::size_t largest_small_ = 0;
    double large_samples_ = 0;
    double large_total_ = 0;
    bool is_adjusted_ = true;
};

}  // namespace nof1
