#include "core/methods/adaptive/fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/assay/distinct_rows.hpp"
#include "core/assay/select.hpp"
#include "core/methods/adaptive/prior.hpp"
#include "core/methods/adaptive/trend.hpp"
#include "core/numerics/normal.hpp"
#include "core/numerics/order.hpp"

namespace nof1::adaptive {
namespace {

constexpr std::size_t noise_kinds = 7;
using ByNoise = std::array<double, noise_kinds>;

/// An effect's variance, as a multiple of the biological variance. None is below 4, because smaller effects cannot be
/// told from noise.
constexpr ByEffect effect_widths{0, 4, 16, 64, 256};

/// A mixture of kinds of noise, each with multipliers of the two variances. Five kinds stand for lognormal gene-wise
/// dispersions. The last two, 4% of the genes, are sporadic counts, such as 0 against 300 between true replicates.
struct NoiseKinds {
    ByNoise weight{0, 0, 0, 0, 0, 0.032, 0.008};
    ByNoise sampling{1, 1, 1, 1, 1, 8, 64};
    ByNoise biological{0, 0, 0, 0, 0, 1, 1};

    explicit NoiseKinds(double log_sd) {
        constexpr std::array nodes{-1.5, 0.0, 1.5, 3.0, 4.5};  // Mostly above 0, where false calls come from.
        double sum = 0;
        for (const double z : nodes) {
            sum += normal_density(z);
        }
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            weight[i] = 0.96 * normal_density(nodes[i]) / sum;
            biological[i] = std::exp(log_sd * nodes[i]);
        }
    }
};

/// One gene under every pairing of a kind of noise with a size of effect.
struct Components {
    ByNoise biological;  ///< Variances.
    ByNoise noise;
    ByEffect effect;
    std::array<double, effect_kinds * noise_kinds> density;

    [[nodiscard]] std::span<const double> densities(std::size_t j) const {
        return std::span(density).subspan(j * noise_kinds, noise_kinds);
    }
};

class Model {
  public:
    /// Of the `genes` alone, which are then counted from 0.
    Model(const Ratios& ratios, const NoiseModel& noise, std::span<const std::uint32_t> genes)
        : ratios_(ratios), noise_(noise), genes_(genes), kinds_(noise.log_sd) {
        for (const double y : select_genes(ratios.y, genes)) {
            // This gives normal noise the tails of the log ratio of two negative binomials.
            tail_factor_.push_back(std::abs(y) < 0.01 ? 1 : y * y / (8 * std::log(std::cosh(y / 2))));
            tail_factor_.back() *= y * noise.lopsidedness > 0 ? std::abs(noise.lopsidedness) : 1;
        }
        for (std::size_t k = 0; k < weights_.size(); ++k) {
            weights_[k] = kinds_.weight[k % noise_kinds];
        }
    }

    [[nodiscard]] Components components(std::size_t place, double centre) const {
        const std::size_t g = genes_[place];
        // Noise beyond the panel's has some other cause, from which the panel's quiet genes are not spared.
        const double relative = noise_.relative[g];
        const double unexplained = std::max(centre - noise_.explained[g], 0.0);
        const double variance = std::max(centre * relative + unexplained * std::max(1 - relative, 0.0), noise_floor);
        const double varying = std::min(variance, std::max(noise_.cap, noise_.explained[g] * relative));
        Components parts;
#pragma unroll
        for (std::size_t i = 0; i < noise_kinds; ++i) {
            parts.biological[i] = tail_factor_[place] * (kinds_.biological[i] * varying + variance - varying);
            parts.noise[i] = kinds_.sampling[i] * ratios_.v[g] + parts.biological[i];
        }
        for (std::size_t j = 0; j < effect_kinds; ++j) {
            parts.effect[j] = effect_widths[j] * std::max(centre, noise_floor);
#pragma unroll
            for (std::size_t i = 0; i < noise_kinds; ++i) {
                parts.density[j * noise_kinds + i] = parts.noise[i] + parts.effect[j];
            }
        }
        weighted_normal_kernels(ratios_.y[g], weights_, parts.density);
        return parts;
    }

  private:
    const Ratios& ratios_;
    const NoiseModel& noise_;
    std::span<const std::uint32_t> genes_;
    NoiseKinds kinds_;
    decltype(Components::density) weights_;
    std::vector<double> tail_factor_;
};

ByEffect likelihoods_of(const Components& parts) {
    ByEffect sums{};
#pragma unroll
    for (std::size_t k = 0; k < effect_kinds * noise_kinds; ++k) {
        sums[k / noise_kinds] += parts.density[k];
    }
    return sums;
}

double marginal(const ByEffect& prior, const ByEffect& likelihood) {
    return std::inner_product(prior.begin(), prior.end(), likelihood.begin(), 0.0);
}

void add_posterior(double y, const Components& parts, const ByEffect& prior, double evidence, Fit& fit) {
    double lfsr = 0;
    double mean = 0;
    double square = 0;
    for (std::size_t j = 0; j < effect_kinds; ++j) {
        const double scale = prior[j] / evidence;
        for (std::size_t i = 0; i < noise_kinds; ++i) {
            const double weight = scale * parts.densities(j)[i];
            const double noise = parts.noise[i];
            // With no effect, half of the biological variance still counts as real, for the estimate alone.
            const double kept =
                j == 0 ? parts.biological[i] / (2 * noise) : parts.effect[j] / (parts.effect[j] + noise);
            const double variance = kept * noise * (j == 0 ? 1 - kept : 1);
            lfsr += weight * (j == 0 ? 1 : normal_cdf(-std::abs(y) * std::sqrt(kept / noise)));
            mean += weight * kept * y;
            square += weight * (variance + kept * y * kept * y);
        }
    }
    fit.lfsr.push_back(std::min(lfsr, 1.0));
    fit.mean.push_back(mean);
    fit.sd.push_back(std::sqrt(std::max(0.0, square - mean * mean)));
}

}  // namespace

Fit fit(const Ratios& ratios, const NoiseModel& model) {
    constexpr int passes = 3;  // Fixed, as part of the definition, so that results do not hang on a tolerance.
    const std::size_t genes = ratios.y.size();
    std::vector<double> excess(genes);
    for (std::size_t g = 0; g < genes; ++g) {
        excess[g] = (ratios.y[g] * ratios.y[g] / median_chi_square - ratios.v[g]) / model.relative[g];
    }
    const Trend trend(ratios.x, excess, ratios.well_measured);
    // Genes with the same counts are fitted once. The sampling variance follows from the ratio and the reads.
    const DistinctRows rows({ratios.y, ratios.x, model.relative, model.explained});
    std::vector<std::uint32_t> examples(rows.size());
    std::vector<double> repeats(rows.size());
    for (std::uint32_t g = 0; g < genes; ++g) {
        examples[rows.of_genes()[g]] = g;
        ++repeats[rows.of_genes()[g]];
    }
    const auto x = select_genes(ratios.x, examples);
    const Model mixture(ratios, model, examples);
    std::vector<double> unchanged(rows.size(), 1);
    std::vector<double> centres(rows.size());
    std::vector<ByEffect> likelihoods(rows.size());
    for (int pass = 1;; ++pass) {
        const Polyline centre_at = trend.curve(rows.by_gene(unchanged));
        for (std::size_t i = 0; i < rows.size(); ++i) {
            centres[i] = std::max(model.scale * centre_at(x[i]), model.least);
            likelihoods[i] = likelihoods_of(mixture.components(i, centres[i]));
        }
        const Prior prior(x, repeats, likelihoods);
        if (pass == passes) {
            Fit found;
            for (std::size_t i = 0; i < rows.size(); ++i) {
                const auto shares = prior.at(x[i]);
                add_posterior(ratios.y[examples[i]], mixture.components(i, centres[i]), shares,
                              marginal(shares, likelihoods[i]), found);
            }
            return {rows.by_gene(found.lfsr), rows.by_gene(found.mean), rows.by_gene(found.sd),
                    median(select_genes(rows.by_gene(centres), ratios.well_measured))};
        }
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const auto shares = prior.at(x[i]);
            unchanged[i] = shares[0] * likelihoods[i][0] / marginal(shares, likelihoods[i]);
        }
    }
}

}  // namespace nof1::adaptive
