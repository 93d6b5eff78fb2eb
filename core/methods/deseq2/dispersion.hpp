#pragma once

#include <span>
#include <vector>

#include "core/numerics/cox_reid.hpp"

namespace nof1::deseq2 {

/// What the other genes say of one gene's ln dispersion.
struct Prior {
    double variance = 0;
    double residual_sd = 0;  ///< Robust, of the gene-wise estimates about the trend.
};

/// Estimates one gene's dispersion at a time. The searches follow DESeq2's step for step: they often stop short of the
/// maximum, so a better optimiser would give other results.
class DispersionSearch {
  public:
    /// `groups` gives the sizes of the runs of samples that share a mean.
    DispersionSearch(std::span<const double> factors, std::vector<std::size_t> groups);

    [[nodiscard]] std::size_t degrees_of_freedom() const { return factors_.size() - groups_.size(); }

    /// The estimate from the gene's counts alone: `dispGeneEst`.
    [[nodiscard]] double gene_wise(std::span<const double> counts);

    /// That estimate, drawn towards the trend (`dispMAP`) unless it lies far above.
    [[nodiscard]] double shrunken(std::span<const double> counts, double gene_wise, double trend, const Prior& prior);

  private:
    void load(std::span<const double> counts);

    std::span<const double> factors_;
    std::vector<std::size_t> groups_;
    double largest_;
    CoxReidLikelihood likelihood_;
    std::vector<double> group_means_;  ///< For each sample.
};

}  // namespace nof1::deseq2
