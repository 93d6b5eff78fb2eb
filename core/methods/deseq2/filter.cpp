#include "core/methods/deseq2/filter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include "core/numerics/lowess.hpp"
#include "core/numerics/order.hpp"

namespace nof1::deseq2 {
namespace {

constexpr double level = 0.1;      ///< The default `alpha` of `results`.
constexpr std::size_t steps = 50;  ///< The thresholds that DESeq2 tries.

/// One value for each of the equally spaced quantiles that are tried.
using Series = std::array<double, steps>;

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
    Series places{};
    std::iota(places.begin(), places.end(), 0);
    const auto fitted = lowess(places, calls, steps / 5).y;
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
