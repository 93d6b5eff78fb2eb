#include "core/numerics/normal.hpp"

#include <algorithm>
#include <boost/math/special_functions/erf.hpp>

#include "core/numerics/lanes.hpp"
#include "core/numerics/missing.hpp"

namespace nof1 {

void weighted_normal_kernels(double x, std::span<const double> weights, std::span<double> variances) {
    const double half_square = x * x / 2;
    for (std::size_t i = 0; i < variances.size(); i += 2) {
        const std::size_t other = std::min(i + 1, variances.size() - 1);  // An odd one out fills both lanes.
        const Lanes precision = 1 / Lanes{variances[i], variances[other]};
        const Lanes exponent = half_square * precision;
        const Lanes kernel = Lanes{weights[i], weights[other]} * __builtin_elementwise_sqrt(precision) *
                             exponential(300 < exponent ? both(-300) : -exponent);
        variances[i] = kernel[0];
        variances[other] = kernel[1];
    }
}

double normal_quantile(double p) {
    if (p > 0 && p < 1) {
        return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * p);
    }
    return p == 0 || p == 1 ? std::copysign(infinity, p - 0.5) : missing;
}

}  // namespace nof1
