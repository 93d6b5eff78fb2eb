#pragma once

#include <span>
#include <vector>

#include "core/methods/deseq2/model.hpp"

namespace nof1::deseq2 {

/// What the other genes say of one gene's ln dispersion.
struct Prior {
    double variance = 0;
    double residual_sd = 0;  ///< Robust, of the gene-wise estimates about the trend.
};

/// By the method of moments, given the least-squares fit of the counts over their size factors.
[[nodiscard]] double rough_dispersion(std::span<const double> counts, std::span<const double> factors,
                                      std::span<const double> fitted, std::size_t freedom);

// The searches follow DESeq2's step for step: they often stop short of the maximum, so a better optimiser would give
// other results. `means` is as `Model::start` leaves it.

/// The estimate from the gene's counts alone: `dispGeneEst`.
[[nodiscard]] double gene_wise_dispersion(Model& model, std::span<const double> counts, std::vector<double>& means);

/// That estimate, drawn towards the trend (`dispMAP`) unless it lies far above.
[[nodiscard]] double shrunken_dispersion(Model& model, std::span<const double> counts, std::span<const double> means,
                                         double gene_wise, double trend, const Prior& prior);

}  // namespace nof1::deseq2
