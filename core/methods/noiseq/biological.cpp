#include "core/methods/noiseq/biological.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/assay/normalise.hpp"
#include "core/assay/select.hpp"
#include "core/methods/noiseq/density.hpp"
#include "core/methods/noiseq/null.hpp"
#include "core/methods/noiseq/scale.hpp"
#include "core/methods/noiseq/statistic.hpp"

namespace nof1::noiseq {
namespace {

std::vector<MeanVariance> summarise(std::span<const Sample> samples) {
    const auto means = gene_means(samples);
    std::vector<double> squares(means.size());
    for (const auto& sample : samples) {
        for (std::size_t g = 0; g < means.size(); ++g) {
            squares[g] += (sample[g] - means[g]) * (sample[g] - means[g]);
        }
    }
    std::vector<MeanVariance> summaries(means.size());
    for (std::size_t g = 0; g < means.size(); ++g) {
        summaries[g] = {means[g], squares[g] / static_cast<double>(samples.size() - 1)};
    }
    return summaries;
}

/// A gene is tested when, in either group, it passes one read per million without resting on a single sample.
Reason filter(const MeanVariance& a, const MeanVariance& b) {
    const auto passes = [](const MeanVariance& s) { return s.mean > 1 && std::sqrt(s.variance) < 5 * s.mean; };
    if (passes(a) || passes(b)) {
        return Reason::none;
    }
    return a.mean > 1 || b.mean > 1 ? Reason::count_outlier : Reason::too_few_reads;
}

void add_probabilities(std::vector<double> null, GroupResult& result) {
    std::erase_if(null, [](double theta) { return !std::isfinite(theta); });
    if (null.size() < 2) {
        throw std::runtime_error("The genes are too few or too alike for NOISeq to learn what noise looks like.");
    }
    const auto& theta = result.theta;
    const double low = std::min(std::ranges::min(theta), std::ranges::min(null));
    const double high = std::max(std::ranges::max(theta), std::ranges::max(null));
    auto ratios = density(std::move(null), low, high, theta);
    std::ranges::transform(ratios, density(theta, low, high, theta), ratios.begin(),
                           [](double noise, double all) { return noise / std::max(all, 1e-200); });
    const double largest = std::max(1.0, std::ranges::max(ratios));
    result.unchanged_share = 1 / largest;
    for (const double ratio : ratios) {
        result.probability.push_back(1 - ratio / largest);
    }
}

}  // namespace

GroupResult compare_groups(const TwoGroups& groups, Random& random) {
    if (groups.baseline_size < 2 || groups.case_size() < 2) {
        throw std::invalid_argument("NOISeq needs either one pair, or two or more samples in each group.");
    }
    // The half read in place of a zero, the filter and the switch to permutation at ten samples are NOISeq's.
    TwoGroups scaled{normalised(groups.counts, Norm::per_million, 0.5), groups.baseline_size};
    const auto a = summarise(scaled.baseline());
    const auto b = summarise(scaled.cases());
    GroupResult result{.reason = std::vector(groups.genes(), Reason::no_reads)};
    Differences observed;
    for (const auto g : detected_genes(groups.counts)) {
        result.reason[g] = filter(a[g], b[g]);
        if (result.reason[g] == Reason::none) {
            result.kept.push_back(g);
            observed.add(a[g], b[g],
                         {static_cast<double>(scaled.baseline_size), static_cast<double>(scaled.case_size())});
        }
    }
    if (result.kept.size() < 2) {
        throw std::runtime_error("Fewer than two genes have enough reads for NOISeq.");
    }
    result.log2fc.assign(observed.log2fc().begin(), observed.log2fc().end());
    result.theta = observed.theta();
    // Without variance the statistic is infinite, or as large as rounding happens to make it.
    if (!std::ranges::all_of(result.theta, [](double theta) { return std::abs(theta) < 1e12; })) {
        throw std::runtime_error("The replicates do not differ from one another, so NOISeq cannot measure noise.");
    }
    scaled.counts = select_genes(scaled.counts, result.kept);
    add_probabilities(scaled.samples() >= 10 ? null_by_permutation(scaled, random) : null_by_sharing(scaled, random),
                      result);
    return result;
}

}  // namespace nof1::noiseq
