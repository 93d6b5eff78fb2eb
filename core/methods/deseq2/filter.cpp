#include "core/methods/deseq2/filter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/assay/counts.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/smooth.hpp"

namespace nof1::deseq2 {
namespace {

constexpr double level = 0.1;      ///< The default `alpha` of `results`.
constexpr std::size_t steps = 50;  ///< The thresholds that DESeq2 tries.

/// One value for each of the equally spaced quantiles that are tried.
using Series = std::array<double, steps>;

/// The weighted line through the ten points nearest to `centre`, at that point.
double local_line(const Series& y, const Series& robustness, std::size_t centre) {
    const std::size_t to_end = std::min(centre, steps - 1 - centre);
    const auto reach = static_cast<double>(9 - std::min<std::size_t>(to_end, 4));
    double w = 0, wx = 0, wxx = 0, wy = 0, wxy = 0;  // NOLINT(readability-isolate-declaration)
    for (std::size_t i = 0; i < steps; ++i) {
        const double x = static_cast<double>(i) - static_cast<double>(centre);
        const double weight = robustness[i] * tricube(x / reach);
        w += weight;
        wx += weight * x;
        wxx += weight * x * x;
        wy += weight * y[i];
        wxy += weight * x * y[i];
    }
    if (w == 0) {
        return y[centre];
    }
    const double variance = wxx / w - (wx / w) * (wx / w);
    const bool has_slope = std::sqrt(variance) > 0.001 * (steps - 1);
    return wy / w - (has_slope ? wx / w * (wxy / w - wx / w * wy / w) / variance : 0);
}

/// Cleveland's (1979) robust smoother, with a span of a fifth. The other constants are those of R's `lowess`.
Series lowess(const Series& y) {
    Series fitted{};
    Series robustness{};
    robustness.fill(1);
    for (int pass = 0; pass < 4; ++pass) {
        std::vector<double> residuals(steps);
        for (std::size_t i = 0; i < steps; ++i) {
            fitted[i] = local_line(y, robustness, i);
            residuals[i] = std::abs(y[i] - fitted[i]);
        }
        const double limit = 6 * median(residuals);
        if (limit <= 1e-7 * total(residuals) / steps) {
            break;
        }
        std::ranges::transform(residuals, robustness.begin(), [limit](double residual) {
            const double u = residual / limit;
            if (u <= 0.001) {
                return 1.0;
            }
            return u > 0.999 ? 0 : (1 - u * u) * (1 - u * u);
        });
    }
    return fitted;
}

}  // namespace

double filtering_threshold(std::span<const double> means, std::span<const double> p) {
    const auto by_mean = sorted(means);
    std::vector<double> untested_means;
    std::vector<double> small_p;
    std::vector<double> small_p_means;
    for (std::size_t g = 0; g < p.size(); ++g) {
        if (std::isnan(p[g])) {
            untested_means.push_back(means[g]);
        } else if (p[g] < level) {
            small_p.push_back(p[g]);
            small_p_means.push_back(means[g]);
        }
    }
    const auto by_p = ascending_order(small_p);

    const double first = static_cast<double>(std::ranges::count(means, 0.0)) / static_cast<double>(means.size());
    const double last = first < 0.95 ? 0.95 : 1;
    Series thresholds{};
    Series calls{};
    for (std::size_t i = 0; i < steps; ++i) {
        const double share = std::min(last, first + static_cast<double>(i) * ((last - first) / (steps - 1)));
        const double threshold = thresholds[i] = quantile_of_sorted(by_mean, share);
        const auto tests =
            static_cast<double>(by_mean.end() - std::ranges::lower_bound(by_mean, threshold) -
                                std::ranges::count_if(untested_means, [=](double mean) { return mean >= threshold; }));
        double place = 0;
        for (const auto g : by_p) {
            const bool kept = small_p_means[g] >= threshold;
            place += kept ? 1 : 0;
            calls[i] = kept && tests / place * small_p[g] < level ? place : calls[i];
        }
    }
    // With so few calls, the best threshold would be chance.
    if (std::ranges::max(calls) <= 10) {
        return thresholds[0];
    }
    const Series fitted = lowess(calls);
    double squares = 0;
    double points = 0;
    for (std::size_t i = 0; i < steps; ++i) {
        squares += calls[i] > 0 ? (calls[i] - fitted[i]) * (calls[i] - fitted[i]) : 0;
        points += calls[i] > 0 ? 1 : 0;
    }
    // The first threshold that comes within the residuals' root mean square of the smoothed maximum.
    const double enough = std::ranges::max(fitted) - std::sqrt(squares / points);
    for (std::size_t i = 0; i < steps; ++i) {
        if (calls[i] > enough) {
            return thresholds[i];
        }
    }
    return thresholds[0];
}

}  // namespace nof1::deseq2
