#include "core/methods/limma/voom.hpp"

#include <algorithm>
#include <cmath>

#include "core/assay/normalise.hpp"
#include "core/assay/select.hpp"
#include "core/numerics/lowess.hpp"
#include "core/numerics/order.hpp"

namespace nof1::limma {

// The counts and shares here are the defaults of `filterByExpr`.
std::vector<std::uint32_t> filter_by_expression(const Counts& counts, const BlockedDesign& design) {
    LeastSquares solver(design);
    std::vector<double> leverages(design.rows(), 1);
    solver.weigh(leverages);
    solver.fitted_variances(leverages);
    const double smallest_group = 1 / std::ranges::max(leverages);
    const double wanted = std::min(smallest_group, 10 + 0.7 * (smallest_group - 10));

    std::vector<double> totals(counts.size());
    std::ranges::transform(counts, totals.begin(), exact_total);
    const double least_per_million = (10 / median(totals)) * 1e6;
    std::vector<double> samples(counts.front().size());
    std::vector<double> reads(samples.size());
    for (std::size_t j = 0; j < counts.size(); ++j) {
        const double scale = 1e6 / totals[j];
        for (std::size_t g = 0; g < reads.size(); ++g) {
            samples[g] += counts[j][g] * scale >= least_per_million ? 1 : 0;
            reads[g] += counts[j][g];
        }
    }
    return positions_where(reads.size(),
                           [&](auto g) { return samples[g] >= wanted - 1e-10 && reads[g] >= 15 - 1e-14; });
}

std::vector<GeneFit> fit_voom(Counts counts, const BlockedDesign& design) {
    const std::size_t genes = counts.front().size();
    auto offsets = tmm_library_sizes(counts);
    for (std::size_t j = 0; j < counts.size(); ++j) {
        offsets[j] = std::log2((offsets[j] + 1) / 1e6);
        std::ranges::transform(counts[j], counts[j].begin(),
                               [&](double count) { return std::log2(count + 0.5) - offsets[j]; });
    }
    std::vector<double> values(counts.size());
    LinearFit fit(design);
    const auto fit_unweighted = [&](std::size_t g) {
        std::ranges::transform(counts, values.begin(), [g](const Sample& sample) { return sample[g]; });
        return fit(values);
    };
    const double mean_offset = total(offsets) / static_cast<double>(offsets.size());
    std::vector<double> log_counts(genes);
    std::vector<double> root_sd(genes);
    for (std::size_t g = 0; g < genes; ++g) {
        const GeneFit first = fit_unweighted(g);
        log_counts[g] = first.mean + mean_offset;
        root_sd[g] = std::sqrt(std::sqrt(first.variance));
    }
    const auto order = ascending_order(log_counts);
    const Polyline trend =
        lowess(select_genes(log_counts, order), select_genes(root_sd, order), std::max<std::size_t>(2, genes / 2));

    std::vector<GeneFit> fits(genes);
    std::vector<double> weights(counts.size());
    for (std::size_t g = 0; g < genes; ++g) {
        (void)fit_unweighted(g);
        std::ranges::transform(fit.fitted(), offsets, weights.begin(), [&](double fitted, double offset) {
            // Replicates that are all alike would give infinite weights.
            const double root = std::max(std::abs(trend(fitted + offset)), 1e-8);
            return 1 / ((root * root) * (root * root));
        });
        fits[g] = fit(values, weights);
    }
    return fits;
}

}  // namespace nof1::limma
