#include "core/assay/logs.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/assay/select.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

void check_values(const Assay& assay) {
    if (assay.kind == ValueKind::counts || assay.values.empty()) {
        throw std::invalid_argument("Only abundances and log values can be compared here.");
    }
    const auto is_bad = [&](double value) { return std::isinf(value) || (value < 0 && assay.kind != ValueKind::log); };
    for (const auto& sample : assay.values) {
        if (sample.size() != assay.values.front().size()) {
            throw std::invalid_argument("The samples are not over the same features.");
        }
        if (std::ranges::any_of(sample, is_bad)) {
            throw std::invalid_argument("A sample has an infinite value, or a negative abundance.");
        }
    }
}

/// 0 when no value is.
double detection_limit(const Logs& values) {
    std::vector<double> beside_zeros;
    std::vector<double> all;
    for (std::size_t g = 0; g < values.front().size(); ++g) {
        const bool has_zero = std::ranges::any_of(values, [g](const auto& sample) { return sample[g] == 0; });
        for (const auto& sample : values) {
            if (sample[g] > 0) {
                all.push_back(sample[g]);
                if (has_zero) {
                    beside_zeros.push_back(sample[g]);
                }
            }
        }
    }
    // A few zeros among large values are those features' own doing, and say nothing of the limit.
    return beside_zeros.empty() ? 0 : std::min(median_in_place(beside_zeros), quantile_in_place(all, 0.25));
}

void centre(Logs& logs) {
    const auto means = measured_means(logs);
    // Features that some sample lacks would bias the means, unless there are too few others.
    auto rows = positions_where(means.size(), [&](auto g) {
        return std::ranges::none_of(logs, [g](const auto& sample) { return std::isnan(sample[g]); });
    });
    if (rows.size() < 20) {
        rows = positions_where(means.size(), [](auto) { return true; });
    }
    for (auto& sample : logs) {
        std::vector<double> differences;
        for (const auto g : rows) {
            if (!std::isnan(sample[g])) {
                differences.push_back(sample[g] - means[g]);
            }
        }
        const double shift = median_in_place(differences);
        std::ranges::transform(sample, sample.begin(), [shift](double value) { return value - shift; });
    }
}

}  // namespace

Logs log_values(Assay assay) {
    check_values(assay);
    Logs& logs = assay.values;
    if (assay.kind == ValueKind::abundance) {
        const double limit = detection_limit(logs);
        const auto means = measured_means(logs);
        for (auto& sample : logs) {
            std::ranges::transform(sample, means, sample.begin(), [limit](double value, double mean) {
                return mean > 3 * limit ? std::log2(value + limit / 2) : missing;
            });
        }
    }
    if (assay.kind == ValueKind::abundance || logs.size() == 2) {
        centre(logs);
    }
    return std::move(logs);
}

std::vector<double> measured_means(std::span<const std::vector<double>> logs) {
    std::vector<double> sums(logs.front().size());
    std::vector<double> counts(sums.size());
    for (const auto& sample : logs) {
        for (std::size_t g = 0; g < sums.size(); ++g) {
            sums[g] += std::isnan(sample[g]) ? 0 : sample[g];
            counts[g] += std::isnan(sample[g]) ? 0 : 1;
        }
    }
    std::ranges::transform(sums, counts, sums.begin(),
                           [](double sum, double count) { return count > 0 ? sum / count : missing; });
    return sums;
}

std::vector<double> percentiles(std::span<const double> values) {
    const auto present = positions_where(values.size(), [&](auto g) { return !std::isnan(values[g]); });
    auto ranks = mean_ranks(select_genes(values, present));
    const auto size = static_cast<double>(present.size());
    std::ranges::transform(ranks, ranks.begin(), [size](double rank) { return (rank - 0.5) / size; });
    return expand_genes(values.size(), present, ranks);
}

}  // namespace nof1
