#include "core/methods/noiseq/null.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <stdexcept>

#include "core/assay/normalise.hpp"
#include "core/methods/noiseq/kmeans.hpp"
#include "core/methods/noiseq/statistic.hpp"

namespace nof1::noiseq {
namespace {

constexpr std::size_t permutations = 50;     ///< `noiseqbio`'s `r`.
constexpr std::size_t clusters = 15;         ///< Its `nclust`.
constexpr std::size_t large_cluster = 1000;  ///< It clusters again the genes of a cluster this large.
constexpr std::size_t most_splits = 1000;    ///< It draws no more null values than this from one cluster.

/// Each gene's sums over some of the samples, about its centre.
std::vector<Sums> gene_sums(const Counts& counts, std::span<const std::size_t> samples,
                            std::span<const double> centres) {
    std::vector<double> values(centres.size());
    std::vector<double> squares(centres.size());
    for (const auto j : samples) {
        const std::span sample(counts[j]);
        for (std::size_t g = 0; g < centres.size(); ++g) {
            const double value = sample[g] - centres[g];
            values[g] += value;
            squares[g] += value * value;
        }
    }
    std::vector<Sums> sums(centres.size());
    std::ranges::transform(values, squares, sums.begin(), [](double sum, double square) { return Sums{sum, square}; });
    return sums;
}

std::vector<Sums> block_sums(std::span<const double> values, std::size_t blocks, double centre) {
    const std::size_t size = values.size() / blocks;
    std::vector<Sums> sums(blocks);
    for (std::size_t block = 0; block < blocks; ++block) {
        for (const double value : values.subspan(block * size, size)) {
            sums[block].add({value - centre, (value - centre) * (value - centre)});
        }
    }
    return sums;
}

/// Splits a cluster's pooled values at random, many times, in the proportion of the two groups.
///
/// Shuffling the pool for every split would take most of the method's time. So a shuffled pool is cut into blocks, and
/// a run of splits deals out whole blocks. Each split is still exactly uniform, and they are close to independent.
[[gnu::noinline]] void add_splits(Rows cluster, std::size_t baseline_size, Random& random, Differences& differences) {
    constexpr std::size_t splits_per_shuffle = 50;
    constexpr std::size_t max_blocks_per_sample = 12;
    const std::size_t genes = cluster.size();
    const std::size_t samples = cluster.width;
    const std::size_t per_sample = std::min(genes, max_blocks_per_sample);
    const std::size_t in_blocks = (genes - genes % per_sample) * samples;

    const std::span pool(cluster.values);
    const double centre = total(pool) / static_cast<double>(pool.size());
    const Sums whole = block_sums(pool, 1, centre).front();
    const auto size_a = static_cast<double>(genes * baseline_size);
    const auto size_b = static_cast<double>(pool.size()) - size_a;
    // NOISeq divides by the square roots of the sizes here, where a standard error would divide by the sizes.
    const Differences::Sizes sizes{size_a, size_b, std::sqrt(size_a), std::sqrt(size_b)};

    std::vector<Sums> blocks;
    std::vector<Sums> leftovers;
    for (std::size_t split = 0; split < std::min(most_splits, permutations * genes); ++split) {
        if (split % splits_per_shuffle == 0) {
            random.shuffle(pool);
            blocks = block_sums(pool.first(in_blocks), per_sample * samples, centre);
            leftovers = block_sums(pool.subspan(in_blocks), samples, centre);
        }
        Sums a;
        for (const auto& block : random.choose(std::span(blocks), per_sample * baseline_size)) {
            a.add(block);
        }
        for (const auto& block : random.choose(std::span(leftovers), baseline_size)) {
            a.add(block);
        }
        differences.add(a.summary(centre, size_a), whole.without(a).summary(centre, size_b), sizes);
    }
}

}  // namespace

std::vector<double> null_by_permutation(const TwoGroups& scaled, Random& random) {
    const auto centres = gene_means(scaled.counts);
    std::vector<std::size_t> samples(scaled.samples());
    std::iota(samples.begin(), samples.end(), 0);
    const auto whole = gene_sums(scaled.counts, samples, centres);
    const Differences::Sizes sizes{static_cast<double>(scaled.baseline_size), static_cast<double>(scaled.case_size())};
    std::vector<double> null;
    for (std::size_t i = 0; i < permutations; ++i) {
        const auto a = gene_sums(scaled.counts, random.choose(std::span(samples), scaled.baseline_size), centres);
        Differences differences;
        for (std::size_t g = 0; g < centres.size(); ++g) {
            differences.add(a[g].summary(centres[g], sizes.a), whole[g].without(a[g]).summary(centres[g], sizes.b),
                            sizes);
        }
        std::ranges::copy(differences.theta(), std::back_inserter(null));
    }
    return null;
}

std::vector<double> null_by_sharing(const TwoGroups& scaled, Random& random) {
    Rows rows{scaled.samples()};
    for (std::size_t g = 0; g < scaled.genes(); ++g) {
        for (const auto& sample : scaled.counts) {
            rows.values.push_back(sample[g]);
        }
    }
    // NOISeq keeps the best of 25 uniform starts. Over all genes they nearly all end alike, so one will do. Within a
    // cluster their best is near the optimum, which one k-means++ start also finds.
    const auto coarse = kmeans(rows, clusters, Start::uniform, random);
    if (coarse.size() < clusters) {
        throw std::runtime_error(
            "With under 10 samples, NOISeq needs 15 or more expressed genes that differ in counts.");
    }
    Differences differences;
    for (const auto& cluster : coarse) {
        for (auto& part : cluster.size() >= large_cluster ? kmeans(cluster, clusters, Start::plus_plus, random)
                                                          : std::vector{cluster}) {
            if (part.size() > 1) {
                add_splits(std::move(part), scaled.baseline_size, random, differences);
            }
        }
    }
    return differences.theta();
}

}  // namespace nof1::noiseq
