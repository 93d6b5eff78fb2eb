#include "core/numerics/student.hpp"

#include <boost/math/tools/roots.hpp>
#include <cmath>

#include "core/numerics/tails.hpp"

namespace nof1 {
namespace {

double log_upper_f(double ratio, double top_freedom, double bottom_freedom) {
    return ratio == 0 ? 0 : log_beta_cdf(bottom_freedom, top_freedom * ratio, bottom_freedom / 2, top_freedom / 2);
}

}  // namespace

double log_two_sided_t(double t, double freedom) { return std::isfinite(t) ? log_upper_f(t * t, 1, freedom) : -t * t; }

double upper_f_quantile(double tail, double top_freedom, double bottom_freedom) {
    const auto excess = [&](double log_ratio) {
        return log_upper_f(std::exp(log_ratio), top_freedom, bottom_freedom) - std::log(tail);
    };
    const auto is_close = [](double low, double high) { return high - low < 1e-13; };
    return std::exp(boost::math::tools::bisect(excess, -10.0, 200.0, is_close).first);
}

}  // namespace nof1
