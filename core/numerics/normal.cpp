#include "core/numerics/normal.hpp"

#include <boost/math/special_functions/erf.hpp>

#include "core/numerics/lanes.hpp"
#include "core/numerics/missing.hpp"

namespace nof1 {

void weighted_normal_kernels(double x, std::span<const double> weights, std::span<double> variances) {
    const auto kernel = [half_square = both(x * x / 2), limit = both(300)](
                            Lanes weight, Lanes variance) __attribute__((always_inline)) {
        const Lanes precision = lanes::constants.one / variance;
        const Lanes exponent = half_square * precision;
        return weight * __builtin_elementwise_sqrt(precision) * exponential(-(limit < exponent ? limit : exponent));
    };
    std::size_t i = 0;
    for (; i + 1 < variances.size(); i += 2) {
        const Lanes two = kernel(Lanes{weights[i], weights[i + 1]}, Lanes{variances[i], variances[i + 1]});
        variances[i] = two[0];
        variances[i + 1] = two[1];
    }
    if (i < variances.size()) {
        variances[i] = kernel(both(weights[i]), both(variances[i]))[0];
    }
}

double normal_quantile(double p) {
    if (p > 0 && p < 1) {
        return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * p);
    }
    return p == 0 || p == 1 ? std::copysign(infinity, p - 0.5) : missing;
}

}  // namespace nof1
