#include "core/numerics/cox_reid.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/numerics/log_product.hpp"
#include "core/numerics/negative_binomial.hpp"
#include "core/numerics/stirling.hpp"

namespace nof1 {

void CoxReidLikelihood::clear() {
    samples_.clear();
    group_ends_.clear();
    small_counts_.clear();
    largest_small_ = 0;
    large_samples_ = large_total_ = 0;
    is_adjusted_ = true;
}

void CoxReidLikelihood::set_unadjusted(std::span<const double> counts, std::span<const double> means) {
    clear();
    add_group(counts, means, 1);
    is_adjusted_ = false;
}

void CoxReidLikelihood::add_group(std::span<const double> counts, std::span<const double> factors, double mean) {
    for (std::size_t j = 0; j < counts.size(); j += 2) {
        const Lanes count = load_lanes(counts, j, 0);
        const Lanes means = load_lanes(factors, j, 0) * mean;
        const Lanes least{least_fitted_mean, j + 1 < counts.size() ? least_fitted_mean : 0};
        const Lanes is_large = count < stirling_threshold ? Lanes{} : lanes::constants.one;
        samples_.push_back({count, means < least ? least : means, is_large * count, is_large});
    }
    for (const double count : counts) {
        if (count >= stirling_threshold) {
            large_samples_ += 1;
            large_total_ += count;
        } else if (count > 0) {
            small_counts_.push_back(static_cast<std::size_t>(count));
            largest_small_ = std::max(largest_small_, small_counts_.back());
        }
    }
    group_ends_.push_back(samples_.size());
}

// With r = 1 / dispersion and Stirling's formula, a count y of mean μ adds
//     (y + r) ln((y + r) / (μ + r)) - y - ln(1 + y / r) / 2 + remainders,
// so one logarithm serves the value and the derivative, and the second kind is taken of a product. For a small count,
// Γ(y + r) / Γ(r) is a short product too.
ValueAndSlope CoxReidLikelihood::operator()(double log_dispersion) const {
    const auto& k = lanes::constants;
    const double r = std::exp(-log_dispersion);
    const double dispersion = 1 / r;
    Lanes value{};
    Lanes slope{};      // Divided by r.
    LogProduct halved;  // The factors whose logarithm enters at half weight.
    double adjustment_slope = 0;
    std::size_t i = 0;
    for (const std::size_t end : group_ends_) {
        Lanes weights{};  // Divided by r.
        Lanes squares{};
        for (; i < end; ++i) {
            const auto& [count, mean, large_count, is_large] = samples_[i];
            const Lanes top = large_count + r;
            const Lanes bottom = mean + r;
            const Lanes log = log_quotient(top, bottom, large_count - mean);
            const Lanes inverse_top = is_large / top;
            const Lanes inverse_bottom = k.one / bottom;
            const Lanes weight = mean * inverse_bottom;
            value += (count + r) * log + stirling_series(inverse_top);
            slope += (count - mean) * inverse_bottom - log + digamma_series(inverse_top);
            weights += weight;
            squares += weight * weight;
            const Lanes factors = top * dispersion;
            halved.times(factors[0] * factors[1]);
        }
        if (is_adjusted_) {
            halved.times(r * lane_sum(weights));
            adjustment_slope += lane_sum(squares) / (2 * lane_sum(weights));
        }
    }
    double shared_value = -large_total_;
    double shared_slope = 0;
    if (large_samples_ > 0) {
        shared_value -= large_samples_ * stirling_remainder(r);
        shared_slope -= large_samples_ * digamma_remainder(both(r))[0];
    }
    if (largest_small_ > 0) {
        std::array<double, static_cast<std::size_t>(stirling_threshold)> products{1, 1};
        std::array<double, products.size()> sums{0, dispersion};
        for (std::size_t y = 1; y < largest_small_; ++y) {
            const double inverse = 1 / (r + static_cast<double>(y));
            products[y + 1] = products[y] * (r * inverse);
            sums[y + 1] = sums[y] + inverse;
        }
        for (const std::size_t y : small_counts_) {
            halved.times(products[y] * products[y]);
            shared_slope -= sums[y];
        }
    }
    return {lane_sum(value) + shared_value - halved.log() / 2, r * (lane_sum(slope) + shared_slope) + adjustment_slope};
}

}  // namespace nof1
