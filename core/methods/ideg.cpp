#include "core/methods/ideg.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/counts/normalise.hpp"
#include "core/counts/profiles.hpp"
#include "core/methods/edger/dispersion.hpp"
#include "core/methods/edger/equalise.hpp"
#include "core/methods/ideg/local_fdr.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1::ideg {
namespace {

/// A gene's baseline and case values.
using Pair = std::array<double, 2>;

/// Each profile's counts, or its pseudo-counts at equal depth, with the two samples taken as replicates.
std::vector<Pair> values_of(const Profiles& profiles, const std::vector<double>& depths, bool normalise) {
    const double dispersion = normalise ? edger::common_dispersion(profiles, {depths, {2}}) : 0;
    const double common = geometric_mean(depths);
    std::vector<Pair> values(profiles.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = {profiles[i][0], profiles[i][1]};
        if (normalise) {
            edger::pseudo_counts(profiles[i], depths, common, dispersion, values[i]);
            values[i] = {std::max(values[i][0], 0.0), std::max(values[i][1], 0.0)};
        }
    }
    return values;
}

/// The negative binomial size that all genes share, from the spread of differences in percentiles of the baseline.
double common_size(const std::vector<Pair>& genes) {
    std::vector<double> baseline(genes.size());
    std::ranges::transform(genes, baseline.begin(), [](const Pair& gene) { return gene[0]; });
    const auto order = ascending_order(baseline);
    std::ranges::transform(order, baseline.begin(), [&](auto g) { return genes[g][0]; });

    double fourth_powers = 0;
    double excess = 0;
    std::size_t next = 0;
    for (int percent = 1; percent <= 100; ++percent) {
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
            const double spread = robust_sd(differences);
            fourth_powers += mean * mean * mean * mean;
            excess += std::max(spread * spread / 2 - mean, 0.0) * mean * mean;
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

MethodResult run(const Task& task) {
    const auto& counts = task.comparison.counts;
    const Profiles profiles(counts);
    const std::vector depths{total(counts[0]), total(counts[1])};
    const bool normalise = task.option("normalise") == "yes";
    const auto values = values_of(profiles, depths, normalise);

    std::vector<std::size_t> expressed;
    std::vector<Pair> pairs;
    for (std::size_t g = 0; g < counts[0].size(); ++g) {
        if (counts[0][g] + counts[1][g] > 0) {
            expressed.push_back(g);
            pairs.push_back(values[profiles.of_genes()[g]]);
        }
    }
    const double size = common_size(pairs);
    std::vector<double> differences(values.size());
    std::ranges::transform(values, differences.begin(),
                           [size](const Pair& pair) { return stabilise(pair[1], size) - stabilise(pair[0], size); });
    std::vector<double> z(expressed.size());
    std::ranges::transform(expressed, z.begin(), [&](std::size_t g) { return differences[profiles.of_genes()[g]]; });
    const double spread = robust_sd(z);
    if (!(spread > 0)) {
        throw std::runtime_error("Most genes differ by the very same amount, so iDEG has no scale to judge them by.");
    }
    for (double& value : z) {
        value /= spread;
    }
    const auto [fdr, null, coarse] = local_fdr(z);

    const std::size_t genes = task.comparison.genes();
    MethodResult result{
        .log2fc = log2_ratios(task.comparison),
        .fdr = std::vector<double>(genes, 1),
        .reason = std::vector(genes, Reason::none),
        .columns = {{"z", std::vector<double>(genes)}},
        .estimates = {{"size", size},
                      {"centre of unchanged genes", null.centre},
                      {"spread of unchanged genes", null.spread},
                      {"share of unchanged genes", null.share}},
    };
    // The rate is flat at 1 in the middle and beyond the end bins, where the distance from the centre decides.
    std::vector<double> nearness(genes, missing);
    for (std::size_t i = 0; i < expressed.size(); ++i) {
        result.fdr[expressed[i]] = fdr[i];
        result.columns[0].values[expressed[i]] = z[i];
        nearness[expressed[i]] = -std::abs(z[i] - null.centre);
    }
    result.p = result.fdr;
    result.rank = mean_ranks(result.fdr, nearness);
    if (!normalise && std::ranges::max(depths) > 1.5 * std::ranges::min(depths)) {
        result.notes.emplace_back(
            "One sample has over 1.5 times the reads of the other, which misleads iDEG unless it normalises them.");
    }
    if (coarse) {
        result.notes.emplace_back("A few extreme genes stretch iDEG's histogram, so its rates are rough.");
    }
    return result;
}

}  // namespace

Method row() {
    return {
        .id = "ideg",
        .name = "iDEG",
        .citation =
            "Li, Zhang and Lussier (2017), iDEG: a single-subject method for assessing gene differential expression "
            "from two transcriptomes of an individual",
        .pair = Form{.summary = "Puts every gene's difference on one scale, then picks out those that lie beyond the "
                                "bell curve of the unchanged majority.",
                     .options = {{.name = "normalise",
                                  .label = "Even out sequencing depth first",
                                  .help = "Without this, a sample that was simply read more deeply can mislead the "
                                          "method.",
                                  .choices = {{"yes", "Yes"}, {"no", "No, use the raw counts"}},
                                  .recommended = "yes",
                                  .paper = "no"}},
                     .run = run},
    };
}

}  // namespace nof1::ideg
