#include "core/methods/noiseq/simulated.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "core/assay/select.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1::noiseq {
namespace {

constexpr std::size_t replicates = 3;  ///< `noiseq`'s `nss`, as the papers set it.
constexpr double depth_share = 0.2;    ///< Its `pnr`.
constexpr double depth_jitter = 0.02;  ///< Its `v`.

/// Differences between two values, as |log2 ratio| and |difference| in whole hundredths, to which NOISeq rounds.
struct Points {
    std::vector<std::uint32_t> ratio;
    std::vector<double> distance;

    void add(double log2_ratio, double difference) {
        constexpr double largest = 2100;  // No two doubles are further apart.
        ratio.push_back(static_cast<std::uint32_t>(std::nearbyint(100 * std::fmin(std::abs(log2_ratio), largest))));
        distance.push_back(std::nearbyint(100 * std::abs(difference)));
    }
};

double half_smallest_count(const Counts& counts) {
    double smallest = infinity;
    for (const auto& sample : counts) {
        for (const double count : sample) {
            smallest = count > 0 ? std::min(smallest, count) : smallest;
        }
    }
    // Quantifiers can leave values so close to 0 that a ratio with them would overflow.
    return std::max(smallest / 2, 1e-100);
}

/// Multinomial samples of about a fifth of the reads, drawn as one binomial for each gene.
void add_replicates(const Sample& weights, Random& random, Counts& simulated) {
    std::vector<double> remaining(weights.size());
    std::partial_sum(weights.rbegin(), weights.rend(), remaining.rbegin());
    for (std::size_t i = 0; i < replicates; ++i) {
        double reads =
            std::round(remaining.front() * random.uniform(depth_share - depth_jitter, depth_share + depth_jitter));
        if (reads == 0) {
            throw std::runtime_error("A sample has too few reads to simulate replicates from.");
        }
        auto& sample = simulated.emplace_back(weights.size());
        for (std::size_t g = 0; g < weights.size(); ++g) {
            sample[g] = random.binomial(reads, weights[g] / remaining[g]);
            reads -= sample[g];
        }
    }
}

Points simulate_noise(const Counts& pair, Norm norm, double zero, Random& random) {
    Counts simulated;
    for (const auto& weights : normalised(pair, Norm::none, zero)) {
        add_replicates(weights, random, simulated);
    }
    const auto genes = detected_genes(simulated);
    simulated = normalised(std::move(simulated), norm, zero);
    Points noise;
    for (std::size_t i = 0; i < simulated.size(); ++i) {
        for (std::size_t j = i + 1; j / replicates == i / replicates; ++j) {
            for (const auto g : genes) {
                noise.add(std::log2(simulated[i][g] / simulated[j][g]), simulated[i][g] - simulated[j][g]);
            }
        }
    }
    return noise;
}

/// For each signal point, the share of noise points that are no larger in either coordinate: a sweep along the
/// distance, with a Fenwick tree over the ratio.
std::vector<double> share_dominated(const Points& signal, const Points& noise) {
    const std::uint32_t slots = std::ranges::max(noise.ratio) + 1;
    std::vector<std::uint32_t> tree(slots + 1);
    const auto noise_order = ascending_order(noise.distance);
    auto next = noise_order.begin();
    std::vector<double> shares(signal.ratio.size());
    for (const auto g : ascending_order(signal.distance)) {
        for (; next != noise_order.end() && noise.distance[*next] <= signal.distance[g]; ++next) {
            for (auto slot = noise.ratio[*next] + 1; slot <= slots; slot += slot & -slot) {
                ++tree[slot];
            }
        }
        for (auto slot = std::min(signal.ratio[g] + 1, slots); slot > 0; slot -= slot & -slot) {
            shares[g] += tree[slot];
        }
        shares[g] /= static_cast<double>(noise_order.size());
    }
    return shares;
}

}  // namespace

PairResult compare_pair(const Counts& pair, Norm norm, Random& random) {
    const double zero = half_smallest_count(pair);
    const auto noise = simulate_noise(pair, norm, zero, random);
    const auto scaled = normalised(pair, norm, zero);
    PairResult result;
    Points signal;
    for (std::size_t g = 0; g < scaled[0].size(); ++g) {
        result.log2fc.push_back(std::log2(scaled[1][g]) - std::log2(scaled[0][g]));
        result.difference.push_back(scaled[1][g] - scaled[0][g]);
        signal.add(result.log2fc[g], result.difference[g]);
    }
    result.probability = share_dominated(signal, noise);
    return result;
}

}  // namespace nof1::noiseq
