#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace nof1::deseq2 {

/// One gene's counts, in two groups.
struct Gene {
    std::span<const double> counts;
    std::span<const double> factors;
    std::size_t baseline_size;

    [[nodiscard]] std::size_t group_of(std::size_t sample) const { return sample < baseline_size ? 0 : 1; }
    [[nodiscard]] std::size_t first_of(std::size_t group) const { return group * baseline_size; }
    [[nodiscard]] std::size_t size_of(std::size_t group) const {
        return group == 0 ? baseline_size : counts.size() - baseline_size;
    }
    [[nodiscard]] std::span<const double> counts_of(std::size_t group) const {
        return counts.subspan(first_of(group), size_of(group));
    }
    [[nodiscard]] std::span<const double> factors_of(std::size_t group) const {
        return factors.subspan(first_of(group), size_of(group));
    }
};

/// One number for the baseline and one for the case.
using ByGroup = std::array<double, 2>;

/// A negative binomial regression on the group.
struct Fit {
    double dispersion = 0;
    ByGroup log_means{};  ///< Of the scaled counts.
    double error = 0;     ///< The standard error of the change.
    /// Where the iteration ended, and the variance of each ln mean there. These give the samples' leverages.
    ByGroup last_means{}, last_variances{};

    [[nodiscard]] double change() const { return log_means[1] - log_means[0]; }
    [[nodiscard]] double leverage(std::size_t group, double factor) const;
};

/// By iteratively reweighted least squares, as in DESeq2's `nbinomWaldTest`.
[[nodiscard]] Fit fit_groups(const Gene& gene, double dispersion);

}  // namespace nof1::deseq2
