#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/numerics/lowess.hpp"

namespace nof1::adaptive {

/// A robust trend of some value in x: straight lines between the weighted medians of some bins of genes.
/// The genes are sorted once, so that the trend is cheap to find again with other weights.
class Trend {
  public:
    /// The bins hold `genes`, 200 or more to each. `x` and `values` cover all genes, and must outlive the trend.
    Trend(std::span<const double> x, std::span<const double> values, std::span<const std::uint32_t> genes,
          std::size_t most_bins = 8);

    /// Never below 0.
    [[nodiscard]] Polyline curve(std::span<const double> weights) const;

    /// The curve at every gene.
    [[nodiscard]] std::vector<double> fit(std::span<const double> weights) const;

  private:
    struct Bin {
        double x;
        std::vector<std::uint32_t> by_value;
    };

    std::span<const double> x_, values_;
    std::vector<Bin> bins_;
};

}  // namespace nof1::adaptive
