#include "core/numerics/negative_binomial.hpp"

#include <algorithm>
#include <cmath>

#include "core/numerics/lanes.hpp"
#include "core/numerics/stirling.hpp"

namespace nof1 {
namespace {

struct IrlsLanes {
    Lanes weight{}, response{}, half_deviance{};
};

/// The terms of the two samples from `j` on.
[[gnu::always_inline]] inline IrlsLanes irls_lanes(std::span<const double> counts, std::span<const double> factors,
                                                   std::size_t j, Lanes log_scaled, Lanes scaled_mean,
                                                   double dispersion, double r) {
    const auto& k = lanes::constants;
    const Lanes present = present_lanes(j, counts.size());
    const Lanes count = load_lanes(counts, j, 0);
    const Lanes factor = load_lanes(factors, j, 1);
    Lanes mean = factor * scaled_mean;
    if (mean[0] < least_fitted_mean || mean[1] < least_fitted_mean) {
        mean = mean < least_fitted_mean ? both(least_fitted_mean) : mean;
        log_scaled = log_quotient(mean, factor);
    }
    const Lanes share = present / (k.one + dispersion * mean);
    return {share * mean, share * (mean * log_scaled + count - mean), present * half_deviance(count, mean, r)};
}

}  // namespace

double fit_rate(std::span<const double> counts, std::span<const double> sizes, double dispersion) {
    if (std::ranges::all_of(counts, [](double count) { return count <= 1e-10; })) {
        return 0;
    }
    Lanes rates{};
    for (std::size_t j = 0; j < counts.size(); j += 2) {
        rates += load_lanes(counts, j, 0) / load_lanes(sizes, j, 1);
    }
    double rate = lane_sum(rates) / static_cast<double>(counts.size());
    // The score falls and is convex, so Newton's method closes in from below after at most a few steps down.
    for (int i = 0; counts.size() > 1 && i < 200; ++i) {
        Lanes score{};
        Lanes information{};
        for (std::size_t j = 0; j < counts.size(); j += 2) {
            const Lanes count = load_lanes(counts, j, 0);
            const Lanes size = load_lanes(sizes, j, 0);
            const Lanes weight = 1 / (1 + dispersion * rate * size);
            score += (count - rate * size) * weight;
            information += size * (1 + dispersion * count) * weight * weight;
        }
        const double step = std::max(lane_sum(score) / lane_sum(information), -0.75 * rate);  // It must stay positive.
        rate += step;
        if (std::abs(step) < 1e-7 * rate) {  // The error that is left is about the square of this.
            break;
        }
    }
    return rate;
}

std::vector<double> conditional_log_likelihoods(std::span<const double> counts, std::span<const double> means,
                                                double dispersion) {
    if (means.empty()) {
        return {};
    }
    const std::size_t size = counts.size() / means.size();
    const auto n = static_cast<double>(size);
    const double r = 1 / dispersion;
    const double at_zero = n * stirling_remainder(r) - stirling_remainder(n * r);
    std::vector<double> values(means.size());
    // Two rows at a time; an odd one out fills both lanes.
    for (std::size_t i = 0; i < means.size(); i += 2) {
        const std::size_t other = std::min(i + 1, means.size() - 1);
        const Lanes mean{means[i], means[other]};
        const Lanes centre = mean + r;
        Lanes sum = (1 - n) / 2 * log_quotient(centre, both(r), mean) - stirling_remainder(n * centre);
        for (std::size_t j = 0; j < size; ++j) {
            const Lanes count{counts[i * size + j], counts[other * size + j]};
            const Lanes x = count + r;
            sum += (x - lanes::constants.half) * log_quotient(x, centre, count - mean) + stirling_remainder(x);
        }
        values[i] = sum[0] - at_zero;
        values[other] = sum[1] - at_zero;
    }
    return values;
}

double mean_log_scaled(std::span<const double> counts, std::span<const double> factors, double offset) {
    Lanes sum{};
    for (std::size_t j = 0; j < counts.size(); j += 2) {
        const Lanes factor = load_lanes(factors, j, 1);
        sum += present_lanes(j, counts.size()) * log_quotient(load_lanes(counts, j, 0) + offset * factor, factor);
    }
    return lane_sum(sum) / static_cast<double>(counts.size());
}

double saturated_misfit(std::span<const double> counts, double dispersion) {
    const auto& k = lanes::constants;
    const double r = 1 / dispersion;
    const double shared = stirling_remainder(r) + log_root_two_pi;
    Lanes sum{};
    for (std::size_t j = 0; j < counts.size(); j += 2) {
        const Lanes count = load_lanes(counts, j, 0);
        const Lanes y = count < k.one ? k.one : count;
        const Lanes value =
            k.half * log_quotient(y * (y + r), both(r)) + stirling_remainder(y) - stirling_remainder(y + r) + shared;
        sum += count < k.one ? Lanes{} : value;  // A count of 0 is certain when its mean is 0.
    }
    return lane_sum(sum);
}

IrlsSums irls_sums(std::span<const double> counts, std::span<const double> factors, double log_mean,
                   double dispersion) {
    const double r = 1 / dispersion;
    const double scaled_mean = std::exp(log_mean);
    IrlsLanes sums;
    for (std::size_t j = 0; j < counts.size(); j += 2) {
        const IrlsLanes terms = irls_lanes(counts, factors, j, both(log_mean), both(scaled_mean), dispersion, r);
        sums = {sums.weight + terms.weight, sums.response + terms.response, sums.half_deviance + terms.half_deviance};
    }
    return {lane_sum(sums.weight), lane_sum(sums.response), 2 * lane_sum(sums.half_deviance)};
}

double irls_terms(std::span<const double> counts, std::span<const double> factors, std::span<const double> log_means,
                  double dispersion, std::span<double> weights, std::span<double> responses) {
    const double r = 1 / dispersion;
    Lanes half_deviance{};
    for (std::size_t j = 0; j < counts.size(); j += 2) {
        const Lanes log_scaled = load_lanes(log_means.first(counts.size()), j, 0);
        const IrlsLanes terms = irls_lanes(counts, factors, j, log_scaled, exponential(log_scaled), dispersion, r);
        half_deviance += terms.half_deviance;
        for (std::size_t lane = 0; lane < 2 && j + lane < counts.size(); ++lane) {
            weights[j + lane] = terms.weight[lane];
            responses[j + lane] = terms.response[lane];
        }
    }
    return 2 * lane_sum(half_deviance);
}

}  // namespace nof1
