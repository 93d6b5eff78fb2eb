#include "core/calls/cohort/pool.hpp"

#include <algorithm>
#include <cmath>

#include "core/assay/counts.hpp"
#include "core/methods/adaptive/trend.hpp"
#include "core/numerics/missing.hpp"

namespace nof1::cohort {

Pool pool(const Group& group, const PoolOptions& options) {
    constexpr double prior_freedom = 4;  // Draws a gene's variance towards the trend, as limma's prior does.
    constexpr double least_noise = 2 * 0.03 * 0.03;  // That of repeat runs of one library.
    const std::size_t genes = group.genes();
    const auto n = static_cast<double>(group.size());
    const double whole = total(options.weights);
    std::vector<double> sums(genes);
    std::vector<double> squares(genes);
    std::vector<double> sampling(genes);
    for (std::size_t i = 0; i < group.size(); ++i) {
        const auto& [y, v] = *group.patients[i];
        const double weight = options.weights[i];
        for (std::size_t g = 0; g < genes; ++g) {
            const double value = y[g] - (options.excess.empty() ? 0 : options.excess[i] * options.change[g]);
            sums[g] += weight * value;
            squares[g] += weight * value * value;
            sampling[g] += weight * v[g] / n;
        }
    }
    const double d = n - 1;
    const double median_share =
        std::pow(1 - 2 / (9 * d), 3);  // A variance's median over its mean (Wilson and Hilferty).
    std::vector<double> excess(genes);
    for (std::size_t g = 0; g < genes; ++g) {
        squares[g] = std::max(squares[g] - sums[g] * sums[g] / whole, 0.0);
        excess[g] = squares[g] / d / median_share - sampling[g];
    }
    const auto trend = adaptive::Trend(group.x, excess, group.well_measured).fit(std::vector<double>(genes, 1));
    Pool pooled{.freedom = d + prior_freedom};
    for (std::size_t g = 0; g < genes; ++g) {
        const double usual = std::max(trend[g], least_noise);
        const double moderated = (squares[g] + prior_freedom * (usual + sampling[g])) / pooled.freedom;
        const double variance =
            std::clamp(moderated, sampling[g] + usual / 4, options.capped ? 2 * (usual + sampling[g]) : infinity);
        pooled.mean.push_back(sums[g] / whole);
        pooled.noise.push_back(variance - sampling[g]);
        pooled.variance.push_back(variance / whole);
    }
    return pooled;
}

std::vector<double> patient_weights(const Group& group) {
    std::vector<double> scatter(group.size(), 1);
    const Pool even = pool(group, {.weights = scatter});
    std::ranges::transform(group.patients, scatter.begin(), [&](const PatientRatios* patient) {
        return typical(
            group, [&](auto g) { return std::pow(patient->y[g] - even.mean[g], 2) / (patient->v[g] + even.noise[g]); });
    });
    const double limit = 2 * median(scatter);
    std::ranges::transform(scatter, scatter.begin(),
                           [limit](double own) { return own > limit && limit > 0 ? limit / own : 1; });
    return scatter;
}

}  // namespace nof1::cohort
