#include "core/methods/deseq2/outliers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "core/assay/counts.hpp"
#include "core/numerics/student.hpp"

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

double robust_dispersion(std::span<const double> scaled, const Cells& cells, double base_mean) {
    double variance = 0;
    for (const auto& cell : cells) {
        if (cell.size() >= least_to_judge) {
            std::vector<double> values(cell.size());
            std::ranges::transform(cell, values.begin(), [&](std::size_t j) { return scaled[j]; });
            variance = std::max(variance, trimmed_variance(values));
        }
    }
    return std::max((variance - base_mean) / (base_mean * base_mean), least_dispersion);
}

}  // namespace

OutlierSearch::OutlierSearch(Model& model, std::span<const double> factors, bool is_plain)
    : model_(&model),
      factors_(factors),
      is_plain_(is_plain),
      cells_(model.cells()),
      coefficients_(static_cast<double>(factors.size() - model.degrees_of_freedom())),
      influence_{std::vector<double>(factors.size()), std::vector<double>(factors.size())},
      distances_(factors.size()) {
    largest_cell_ = std::ranges::max(cells_, {}, &Cells::value_type::size).size();
    cutoff_ = upper_f_quantile(0.01, coefficients_, static_cast<double>(model.degrees_of_freedom()));
}

void OutlierSearch::find_distances(std::span<const double> counts, double dispersion) {
    for (std::size_t j = 0; j < counts.size(); ++j) {
        const double mean = influence_.means[j];
        const double leverage = influence_.leverages[j];
        const double residual = (counts[j] - mean) / (1 - leverage);
        distances_[j] = residual * residual * leverage / (coefficients_ * mean * (1 + dispersion * mean));
    }
}

Outliers OutlierSearch::find(std::span<const double> counts, double base_mean) {
    if (largest_cell_ < least_to_judge) {
        return {};
    }
    model_->find_influence(influence_);
    // The least dispersion gives the largest distances, which spares most genes the sorting for the real one.
    find_distances(counts, least_dispersion);
    if (std::ranges::max(distances_) <= cutoff_) {
        return {};
    }
    std::vector<double> scaled(counts.size());
    std::ranges::transform(counts, factors_, scaled.begin(), std::divides{});
    find_distances(counts, robust_dispersion(scaled, cells_, base_mean));
    const auto furthest = std::ranges::max_element(distances_);
    if (!(*furthest > cutoff_)) {
        return {};
    }
    const double suspect = counts[static_cast<std::size_t>(furthest - distances_.begin())];
    // Between two groups, a count that three others exceed is not held against its gene.
    const bool excused =
        is_plain_ && std::ranges::count_if(counts, [suspect](double count) { return count > suspect; }) >= 3;
    const double typical = trimmed_mean(scaled, 0.2);

    Outliers outliers;
    if (largest_cell_ >= least_to_replace) {
        outliers.replacement.assign(counts.begin(), counts.end());
    }
    for (const auto& cell : cells_) {
        for (const std::size_t j : cell) {
            if (distances_[j] > cutoff_ && cell.size() >= least_to_replace) {
                outliers.replacement[j] = std::floor(factors_[j] * typical);
            } else if (distances_[j] > cutoff_ && cell.size() >= least_to_judge) {
                outliers.suppressed = !excused;
            }
        }
    }
    return outliers;
}

}  // namespace nof1::deseq2
