#include "core/methods/noiseq/statistic.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/numerics/order.hpp"

namespace nof1::noiseq {
namespace {

/// NOISeq adds this to every standard error, so that a tiny one cannot inflate the statistic. 0.9 is its `a0per`.
double typical_error(std::vector<double> errors) { return quantile_in_place(errors, 0.9); }

}  // namespace

MeanVariance Sums::summary(double centre, double size) const {
    // Rounding must not take the mean of positive values to 0, nor a variance below it.
    const double shift = values / size;
    return {std::max(centre + shift, centre * 1e-16), std::max(squares - values * shift, 0.0) / (size - 1)};
}

void Differences::add(const MeanVariance& a, const MeanVariance& b, const Sizes& sizes) {
    ratio_.push_back(std::log2(b.mean / a.mean));
    ratio_error_.push_back(
        std::sqrt(a.variance / (sizes.a * a.mean * a.mean) + b.variance / (sizes.b * b.mean * b.mean)) *
        std::numbers::log2e);
    difference_.push_back(b.mean - a.mean);
    difference_error_.push_back(std::sqrt(a.variance / sizes.divisor_a + b.variance / sizes.divisor_b));
}

std::vector<double> Differences::theta() const {
    const double ratio_floor = typical_error(ratio_error_);
    const double difference_floor = typical_error(difference_error_);
    std::vector<double> theta(ratio_.size());
    for (std::size_t i = 0; i < theta.size(); ++i) {
        theta[i] =
            (ratio_[i] / (ratio_floor + ratio_error_[i]) + difference_[i] / (difference_floor + difference_error_[i])) /
            2;
    }
    return theta;
}

}  // namespace nof1::noiseq
