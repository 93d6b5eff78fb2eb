#include "core/methods/ideg.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/assay/distinct_rows.hpp"
#include "core/assay/normalise.hpp"
#include "core/assay/select.hpp"
#include "core/methods/edger/dispersion.hpp"
#include "core/methods/edger/equalise.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1::ideg {
namespace {

/// A gene's baseline and case values.
using Pair = std::array<double, 2>;

/// Each row's counts, or its pseudo-counts at equal depth, with the two samples taken as replicates.
std::vector<Pair> values_of(const DistinctRows& rows, const std::vector<double>& depths, bool normalise) {
    const double dispersion = normalise ? edger::common_dispersion(rows, {depths, {2}}) : 0;
    const double common = geometric_mean(depths);
    std::vector<Pair> values(rows.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = {rows[i][0], rows[i][1]};
        if (normalise) {
            edger::pseudo_counts(rows[i], depths, common, dispersion, values[i]);
            values[i] = {std::max(values[i][0], 0.0), std::max(values[i][1], 0.0)};
        }
    }
    return values;
}

/// The negative binomial size that all genes share, from the variance of differences in percentiles of the baseline.
double common_size(const std::vector<Pair>& genes) {
    std::vector<double> baseline(genes.size());
    std::ranges::transform(genes, baseline.begin(), [](const Pair& gene) { return gene[0]; });
    const auto order = ascending_order(baseline);
    std::ranges::transform(order, baseline.begin(), [&](auto g) { return genes[g][0]; });

    double fourth_powers = 0;
    double excess = 0;
    std::size_t next = 0;
    for (int percent = 1; percent <= 100; ++percent) {
        // iDEG rounds the edges to five decimals and leaves out the lowest bin.
        const double edge = std::nearbyint(quantile_of_sorted(baseline, percent / 100.0) * 1e5) / 1e5;
        std::vector<double> pooled;
        std::vector<double> differences;
        for (; next < order.size() && baseline[next] <= edge; ++next) {
            const auto [a, b] = genes[order[next]];
            pooled.insert(pooled.end(), {a, b});
            differences.push_back(b - a);
        }
        if (percent > 1 && !pooled.empty()) {
            const double mean = median_in_place(pooled);
            const double sd = robust_sd(differences);
            fourth_powers += mean * mean * mean * mean;
            excess += std::max(sd * sd / 2 - mean, 0.0) * mean * mean;
        }
    }
    if (!(excess > 0)) {
        throw std::runtime_error("iDEG found no variation beyond counting noise; it needs many genes that differ.");
    }
    return fourth_powers / excess;
}

/// Makes the variance of a negative binomial count about the same at every mean.
double stabilise(double count, double size) {
    const double plain = std::sqrt(size) * std::asinh(std::sqrt(count / size));
    return size > 1.5 ? plain + std::sqrt(size - 1) * std::asinh(std::sqrt((count + 0.75) / (size - 1.5))) : plain;
}

}  // namespace

Results test_pair(const TwoGroups& pair, const Options& options) {
    check_pair(pair);
    const DistinctRows rows(pair.counts);
    const std::vector depths{total(pair.counts[0]), total(pair.counts[1])};
    const auto values = values_of(rows, depths, options.normalise);

    const auto detected = detected_genes(pair.counts);
    std::vector<Pair> pairs(detected.size());
    std::ranges::transform(detected, pairs.begin(), [&](std::size_t g) { return values[rows.of_genes()[g]]; });
    const double size = common_size(pairs);
    std::vector<double> differences(values.size());
    std::ranges::transform(values, differences.begin(),
                           [size](const Pair& gene) { return stabilise(gene[1], size) - stabilise(gene[0], size); });
    std::vector<double> z(detected.size());
    std::ranges::transform(detected, z.begin(), [&](std::size_t g) { return differences[rows.of_genes()[g]]; });
    const double sd = robust_sd(z);
    if (!(sd > 0)) {
        throw std::runtime_error("Most genes differ by the very same amount, so iDEG has no scale to judge them by.");
    }
    for (double& value : z) {
        value /= sd;
    }
    const auto [fdr, null, coarse] = local_fdr(z);

    const std::size_t genes = pair.genes();
    GeneTests tests{.log2fc = log2_ratios(tmm_scaled(pair)),
                    .fdr = expand_genes(genes, detected, fdr, 1),
                    .reason = std::vector(genes, Reason::none)};
    tests.p = tests.fdr;
    // The rate is flat at 1 in the middle and beyond the end bins, where the distance from the centre decides.
    std::vector<double> tie_break(genes, missing);
    for (std::size_t i = 0; i < detected.size(); ++i) {
        tie_break[detected[i]] = -std::abs(z[i] - null.centre);
    }
    tests.rank = mean_ranks(tests.fdr, tie_break);
    return {.tests = std::move(tests),
            .z = expand_genes(genes, detected, z, 0),
            .size = size,
            .null = null,
            .coarse = coarse,
            .depth_ratio = options.normalise ? 1 : std::ranges::max(depths) / std::ranges::min(depths)};
}

}  // namespace nof1::ideg
