#pragma once

// The sums over samples on which edgeR and DESeq2 spend their time. A count of mean μ has variance μ + dispersion · μ².

#include <span>
#include <vector>

#include "core/numerics/lanes.hpp"

namespace nof1 {

/// The maximum likelihood rate, each count's mean being the rate times its size; 0 when there are no reads.
/// It corresponds to edgeR's `mglmOneGroup`, without the logarithm.
[[nodiscard]] double fit_rate(std::span<const double> counts, std::span<const double> sizes, double dispersion);

/// For each row of counts from equal libraries, their log-likelihood given their total, less terms that do not depend
/// on the dispersion. `counts` holds the rows one after another, and `means` the mean of each.
[[nodiscard]] std::vector<double> conditional_log_likelihoods(std::span<const double> counts,
                                                              std::span<const double> means, double dispersion);

/// The mean of ln(count / factor + offset), from which a regression can start.
[[nodiscard]] double mean_log_scaled(std::span<const double> counts, std::span<const double> factors, double offset);

/// Minus the log-likelihood of whole counts when each is its own mean.
[[nodiscard]] double saturated_misfit(std::span<const double> counts, double dispersion);

/// No fitted mean is taken to be lower, so that a group with no reads has a finite fold change. DESeq2's `minmu`.
inline constexpr double least_fitted_mean = 0.5;

/// What a step of iteratively reweighted least squares needs from samples that share a coefficient.
struct IrlsSums {
    double weight = 0;
    double response = 0;  ///< The working responses, times their weights.
    double deviance = 0;
};

/// The sums for whole counts whose means are their factors times e^`log_mean`, or the least fitted mean.
[[nodiscard]] IrlsSums irls_sums(std::span<const double> counts, std::span<const double> factors, double log_mean,
                                 double dispersion);

/// The same sample by sample, each with a log mean of its own. Fills `weights` and `responses`, and returns the
/// deviance.
double irls_terms(std::span<const double> counts, std::span<const double> factors, std::span<const double> log_means,
                  double dispersion, std::span<double> weights, std::span<double> responses);

/// Half the deviance of each whole count, with `r` for 1 / dispersion.
[[nodiscard, gnu::always_inline]] inline Lanes half_deviance(Lanes count, Lanes mean, double r) {
    const Lanes one = lanes::constants.one;
    return count * log_quotient(count < one ? one : count, mean) -
           (count + r) * log_quotient(count + r, mean + r, count - mean);
}

}  // namespace nof1
