#include "core/methods/edger/equalise.hpp"

#include <algorithm>
#include <cmath>

#include "core/numerics/gamma_match.hpp"
#include "core/numerics/negative_binomial.hpp"

namespace nof1::edger {
namespace {

/// The gamma distribution with a negative binomial's mean and variance.
struct MatchedGamma {
    double mean, dispersion;

    [[nodiscard]] double scale() const { return 1 + dispersion * mean; }
    [[nodiscard]] double shape() const { return mean / scale(); }
    [[nodiscard]] double variance() const { return mean * scale(); }
};

}  // namespace

void pseudo_counts(std::span<const double> counts, std::span<const double> sizes, double common, double dispersion,
                   std::span<double> pseudo) {
    const double rate = fit_rate(counts, sizes, dispersion);
    for (std::size_t j = 0; j < counts.size(); ++j) {
        // A mean of 0 has no quantiles, so edgeR adds a quarter of a read to both.
        const double added = std::min(rate * sizes[j], rate * common) < 1e-14 ? 0.25 : 0;
        const MatchedGamma from{rate * sizes[j] + added, dispersion};
        const MatchedGamma to{rate * common + added, dispersion};
        const double by_normal = to.mean + (counts[j] - from.mean) * std::sqrt(to.variance() / from.variance());
        const double by_gamma = to.scale() * match_gamma_quantile(counts[j] / from.scale(), from.shape(), to.shape());
        pseudo[j] = (by_normal + by_gamma) / 2;
    }
}

}  // namespace nof1::edger
