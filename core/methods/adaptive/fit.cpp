#include "core/methods/adaptive/fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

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
    Model(const Ratios& ratios, const NoiseModel& noise) : ratios_(ratios), noise_(noise), kinds_(noise.log_sd) {
        for (const double y : ratios.y) {
            // This gives normal noise the tails of the log ratio of two negative binomials.
            tail_factor_.push_back(std::abs(y) < 0.01 ? 1 : y * y / (8 * std::log(std::cosh(y / 2))));
            tail_factor_.back() *= y * noise.lopsidedness > 0 ? std::abs(noise.lopsidedness) : 1;
        }
        for (std::size_t k = 0; k < weights_.size(); ++k) {
            weights_[k] = kinds_.weight[k % noise_kinds];
        }
    }

    [[nodiscard]] Components components(std::size_t g, double centre) const {
        // Noise beyond the panel's has some other cause, from which the panel's quiet genes are not spared.
        const double relative = noise_.relative[g];
        const double unexplained = std::max(centre - noise_.explained[g], 0.0);
        const double variance = std::max(centre * relative + unexplained * std::max(1 - relative, 0.0), noise_floor);
        const double varying = std::min(variance, std::max(noise_.cap, noise_.explained[g] * relative));
        Components parts;
#pragma unroll
        for (std::size_t i = 0; i < noise_kinds; ++i) {
            parts.biological[i] = tail_factor_[g] * (kinds_.biological[i] * varying + variance - varying);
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
    NoiseKinds kinds_;
    decltype(Components::density) weights_;
    std::vector<double> tail_factor_;
};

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
    const Model mixture(ratios, model);
    std::vector<double> unchanged(genes, 1);
    std::vector<ByEffect> likelihoods(genes);
    for (int pass = 1;; ++pass) {
        auto centres = trend.fit(unchanged);
        for (std::size_t g = 0; g < genes; ++g) {
            centres[g] = std::max(model.scale * centres[g], model.least);
            const auto parts = mixture.components(g, centres[g]);
            for (std::size_t j = 0; j < effect_kinds; ++j) {
                likelihoods[g][j] = std::reduce(parts.densities(j).begin(), parts.densities(j).end());
            }
        }
        const Prior prior(ratios.x, likelihoods);
        if (pass == passes) {
            Fit result{.centre = median(select_genes(centres, ratios.well_measured))};
            for (std::size_t g = 0; g < genes; ++g) {
                const auto shares = prior.at(ratios.x[g]);
                add_posterior(ratios.y[g], mixture.components(g, centres[g]), shares, marginal(shares, likelihoods[g]),
                              result);
            }
            return result;
        }
        for (const auto g : ratios.well_measured) {
            const auto shares = prior.at(ratios.x[g]);
            unchanged[g] = shares[0] * likelihoods[g][0] / marginal(shares, likelihoods[g]);
        }
    }
}

}  // namespace nof1::adaptive
