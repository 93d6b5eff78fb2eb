#include "core/numerics/gamma_match.hpp"

#include <algorithm>
#include <cmath>

#include "core/numerics/gamma_series.hpp"
#include "core/numerics/lanes.hpp"
#include "core/numerics/tails.hpp"

namespace nof1 {
namespace {

/// Sums the even and the odd powers of `x` side by side.
template <std::size_t Orders, std::size_t Degrees>
double sum_series(const gamma_series::Table& table, double x, double inverse_shape) {
    const Lanes square = both(x * x);
    Lanes sum{};
#pragma unroll
    for (std::size_t n = Degrees; n > 0; n -= 2) {
        Lanes coefficient{table[Orders - 1][n - 2], table[Orders - 1][n - 1]};
#pragma unroll
        for (std::size_t k = Orders - 1; k-- > 0;) {
            coefficient = coefficient * inverse_shape + Lanes{table[k][n - 2], table[k][n - 1]};
        }
        sum = sum * square + coefficient;
    }
    return sum[0] + sum[1] * x;
}

/// Larger shapes need fewer orders, and smaller arguments fewer powers.
[[gnu::noinline]] double evaluate(const gamma_series::Table& table, double x, double shape) {
    if (std::abs(x) < 0.35) {
        return shape >= 50 ? sum_series<5, 10>(table, x, 1 / shape) : sum_series<9, 10>(table, x, 1 / shape);
    }
    return shape >= 50 ? sum_series<5, 20>(table, x, 1 / shape) : sum_series<9, 20>(table, x, 1 / shape);
}

/// Wilson and Hilferty's cube-root approximation, or 0 where it breaks down.
double rough_match(double x, double from, double to) {
    const double root = 1 - 1 / (9 * to) + (std::cbrt(x / from) - 1 + 1 / (9 * from)) * std::sqrt(from / to);
    return root > 0.3 ? to * root * root * root : 0;
}

}  // namespace

double match_gamma_quantile(double x, double from, double to) {
    if (x < 1e-300) {
        return 0;
    }
    // Most counts lie near enough to a large enough mean for the uniform expansions of Temme (1992), whose cost does
    // not grow with the shape. The limits are where the series stop being accurate enough.
    const double log_ratio = std::log(x / from);
    if (std::min(from, to) >= 5.5 && std::abs(log_ratio) <= 2) {
        const double score = evaluate(gamma_series::score, log_ratio, from) * std::sqrt(from / to);
        if (std::abs(score) <= 1.1) {
            return to * evaluate(gamma_series::quantile, score, to);
        }
    }
    const TailSide side = x >= from ? TailSide::upper : TailSide::lower;
    return Gamma(to).quantile(Gamma(from).tail(x, side).log, side, rough_match(x, from, to));
}

}  // namespace nof1
