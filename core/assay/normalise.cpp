#include "core/assay/normalise.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/assay/select.hpp"
#include "core/assay/tmm.hpp"
#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

/// edgeR's reference: the sample whose upper quartile is nearest the mean or, when most of those are 0, the one with
/// the largest sum of square roots.
std::size_t typical_sample(const Counts& counts, std::span<const double> totals) {
    const auto expressed = detected_genes(counts);
    std::vector<double> quartiles;
    std::vector<double> values(expressed.size());
    for (std::size_t j = 0; j < counts.size(); ++j) {
        std::ranges::transform(expressed, values.begin(), [&](std::size_t g) { return counts[j][g]; });
        quartiles.push_back(quantile_in_place(values, 0.75) / totals[j]);
    }
    const bool sparse = median(quartiles) < 1e-20;
    const double mean = total(quartiles) / static_cast<double>(quartiles.size());
    std::vector<double> distance(counts.size());
    for (std::size_t j = 0; j < counts.size(); ++j) {
        if (sparse) {
            for (const double count : counts[j]) {
                distance[j] -= std::sqrt(count);
            }
        } else {
            distance[j] = std::abs(quartiles[j] - mean);
        }
    }
    return static_cast<std::size_t>(std::ranges::min_element(distance) - distance.begin());
}

}  // namespace

double geometric_mean(std::span<const double> values) {
    double sum = 0;
    for (const double value : values) {
        sum += std::log(value);
    }
    return std::exp(sum / static_cast<double>(values.size()));
}

std::vector<double> gene_means(std::span<const Sample> samples) {
    std::vector<double> means(samples.front().size());
    for (const auto& sample : samples) {
        std::ranges::transform(means, sample, means.begin(), std::plus{});
    }
    for (double& mean : means) {
        mean /= static_cast<double>(samples.size());
    }
    return means;
}

std::vector<double> tmm_factors(const Counts& counts, std::optional<std::size_t> reference) {
    std::vector<double> totals(counts.size());
    std::ranges::transform(counts, totals.begin(), exact_total);
    const std::size_t chosen = reference ? *reference : typical_sample(counts, totals);
    std::vector<double> factors(counts.size(), 1);
    for (std::size_t j = 0; j < counts.size(); ++j) {
        if (j != chosen) {
            factors[j] = tmm_against({counts[j], totals[j]}, {counts[chosen], totals[chosen]});
        }
    }
    const double centre = geometric_mean(factors);
    for (double& factor : factors) {
        factor /= centre;
    }
    return factors;
}

std::vector<double> tmm_library_sizes(const Counts& counts) {
    auto sizes = tmm_factors(counts);
    for (std::size_t j = 0; j < counts.size(); ++j) {
        sizes[j] *= exact_total(counts[j]);
    }
    return sizes;
}

TwoGroups tmm_scaled(TwoGroups groups) {
    const auto sizes = tmm_library_sizes(groups.counts);
    const double common = geometric_mean(sizes);
    for (std::size_t j = 0; j < groups.samples(); ++j) {
        for (double& count : groups.counts[j]) {
            count *= common / sizes[j];
        }
    }
    return groups;
}

std::vector<double> log2_ratios(const TwoGroups& scaled) {
    auto ratios = gene_means(scaled.cases());
    std::ranges::transform(ratios, gene_means(scaled.baseline()), ratios.begin(),
                           [](double b, double a) { return std::log2((b + 0.5) / (a + 0.5)); });
    return ratios;
}

namespace {

Sample least_counts(const Counts& counts) {
    auto least = counts.front();
    for (const auto& sample : counts) {
        std::ranges::transform(least, sample, least.begin(), [](double a, double b) { return std::min(a, b); });
    }
    return least;
}

std::vector<double> positive_count_factors(const Counts& counts) {
    std::vector<double> centre(counts.front().size());
    for (const auto& sample : counts) {
        std::ranges::transform(centre, sample, centre.begin(), [&](double sum, double count) {
            return count > 0 ? sum + std::log(count) / static_cast<double>(counts.size()) : sum;
        });
    }
    std::vector<double> factors;
    for (const auto& sample : counts) {
        std::vector<double> ratios;
        for (std::size_t g = 0; g < sample.size(); ++g) {
            if (sample[g] > 0) {
                ratios.push_back(std::log(sample[g]) - centre[g]);
            }
        }
        if (ratios.empty()) {
            throw std::runtime_error("A sample has no whole read, so the samples cannot be put on one scale.");
        }
        factors.push_back(std::exp(median_in_place(ratios)));
    }
    std::ranges::transform(factors, factors.begin(),
                           [mean = geometric_mean(factors)](double factor) { return factor / mean; });
    return factors;
}

}  // namespace

bool has_gene_in_all(const Counts& counts) {
    return std::ranges::any_of(least_counts(counts), [](double count) { return count > 0.5; });
}

std::vector<double> size_factors(const Counts& counts) {
    const auto least = least_counts(counts);
    const auto shared = std::ranges::count_if(least, [](double count) { return count > 0; });
    if (shared == 0) {
        return positive_count_factors(counts);
    }
    std::vector<std::vector<double>> logs(counts.size());
    for (std::size_t j = 0; j < counts.size(); ++j) {
        logs[j].reserve(static_cast<std::size_t>(shared));
        for (std::size_t g = 0; g < least.size(); ++g) {
            if (least[g] > 0) {
                logs[j].push_back(std::log(counts[j][g]));
            }
        }
    }
    const auto centre = gene_means(logs);
    std::vector<double> factors;
    for (auto& sample : logs) {
        std::ranges::transform(sample, centre, sample.begin(), std::minus{});
        factors.push_back(std::exp(median_in_place(sample)));
    }
    return factors;
}

}  // namespace nof1
