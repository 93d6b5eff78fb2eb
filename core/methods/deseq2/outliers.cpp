#include "core/methods/deseq2/outliers.hpp"

#include <algorithm>
#include <cmath>

#include "core/assay/counts.hpp"

namespace nof1::deseq2 {
namespace {

// The sizes, trims and scales in this file are DESeq2's.
constexpr std::size_t least_to_judge = 3;    ///< Of two samples, either could be the outlier.
constexpr std::size_t least_to_replace = 7;  ///< `minReplicatesForReplace`.
constexpr double least_dispersion = 0.04;    ///< Keeps small wobbles in a quiet gene from being outliers.

double trimmed_mean(std::span<double> values, double fraction) {
    std::ranges::sort(values);
    const auto cut = static_cast<std::size_t>(fraction * static_cast<double>(values.size()));
    const auto kept = values.subspan(cut, values.size() - 2 * cut);
    return total(kept) / static_cast<double>(kept.size());
}

/// A variance that an outlier cannot inflate, scaled to be about right for normal values. Overwrites `values`.
double trimmed_variance(std::span<double> values) {
    struct Trim {
        std::size_t least_size;
        double fraction, scale;
    };
    constexpr std::array<Trim, 3> trims{{{24, 1.0 / 8, 1.51}, {4, 1.0 / 4, 1.86}, {0, 1.0 / 3, 2.04}}};
    const Trim trim = *std::ranges::find_if(trims, [&](const Trim& t) { return values.size() >= t.least_size; });
    const double centre = trimmed_mean(values, trim.fraction);
    for (double& value : values) {
        value = (value - centre) * (value - centre);
    }
    return trim.scale * trimmed_mean(values, trim.fraction);
}

std::vector<double> scaled_counts(const Gene& gene) {
    std::vector<double> scaled(gene.counts.size());
    std::ranges::transform(gene.counts, gene.factors, scaled.begin(), std::divides{});
    return scaled;
}

double robust_dispersion(const Gene& gene, double base_mean) {
    auto scaled = scaled_counts(gene);
    double variance = 0;
    for (std::size_t group = 0; group < 2; ++group) {
        if (gene.size_of(group) >= least_to_judge) {
            const auto values = std::span(scaled).subspan(gene.first_of(group), gene.size_of(group));
            variance = std::max(variance, trimmed_variance(values));
        }
    }
    return std::max((variance - base_mean) / (base_mean * base_mean), least_dispersion);
}

std::vector<double> cooks_distances(const Gene& gene, const Fit& fit, double dispersion) {
    const ByGroup means{std::exp(fit.log_means[0]), std::exp(fit.log_means[1])};
    std::vector<double> distances(gene.counts.size());
    for (std::size_t j = 0; j < distances.size(); ++j) {
        const double mean = gene.factors[j] * means[gene.group_of(j)];
        const double leverage = fit.leverage(gene.group_of(j), gene.factors[j]);
        const double residual = (gene.counts[j] - mean) / (1 - leverage);
        distances[j] = residual * residual * leverage / (2 * mean * (1 + dispersion * mean));
    }
    return distances;
}

}  // namespace

Outliers find_outliers(const Gene& gene, const Fit& fit, double base_mean) {
    const std::size_t larger_group = std::max(gene.size_of(0), gene.size_of(1));
    if (larger_group < least_to_judge) {
        return {};
    }
    // The 0.99 quantile of F(2, n - 2).
    const double half = static_cast<double>(gene.counts.size() - 2) / 2;
    const double cutoff = half * std::expm1(std::log(100.0) / half);
    // The least dispersion gives the largest distances, which spares most genes the sorting for the real one.
    if (std::ranges::max(cooks_distances(gene, fit, least_dispersion)) <= cutoff) {
        return {};
    }
    const auto distances = cooks_distances(gene, fit, robust_dispersion(gene, base_mean));
    const auto furthest = std::ranges::max_element(distances);
    if (!(*furthest > cutoff)) {
        return {};
    }
    const double suspect = gene.counts[static_cast<std::size_t>(furthest - distances.begin())];
    // A count that three others exceed is not held against its gene.
    const bool excused = std::ranges::count_if(gene.counts, [suspect](double count) { return count > suspect; }) >= 3;
    auto scaled = scaled_counts(gene);
    const double typical = trimmed_mean(scaled, 0.2);

    Outliers outliers;
    if (larger_group >= least_to_replace) {
        outliers.replacement.assign(gene.counts.begin(), gene.counts.end());
    }
    for (std::size_t j = 0; j < distances.size(); ++j) {
        const std::size_t size = gene.size_of(gene.group_of(j));
        if (distances[j] > cutoff && size >= least_to_replace) {
            outliers.replacement[j] = std::floor(gene.factors[j] * typical);
        } else if (distances[j] > cutoff && size >= least_to_judge) {
            outliers.suppressed = !excused;
        }
    }
    return outliers;
}

}  // namespace nof1::deseq2
