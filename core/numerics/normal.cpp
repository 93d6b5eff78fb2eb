#include "core/numerics/normal.hpp"

#include <boost/math/special_functions/erf.hpp>

#include "core/numerics/missing.hpp"

namespace nof1 {

double normal_quantile(double p) {
    if (p > 0 && p < 1) {
        return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * p);
    }
    return p == 0 || p == 1 ? std::copysign(infinity, p - 0.5) : missing;
}

}  // namespace nof1
