#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/methods/deseq/scaled.hpp"
#include "core/methods/deseq2/dispersion.hpp"
#include "core/methods/deseq2/model.hpp"
#include "core/numerics/negative_binomial.hpp"

namespace nof1::deseq2 {
namespace {

/// One gene's counts, in two groups.
struct Gene {
    std::span<const double> counts;
    std::span<const double> factors;
    std::size_t baseline_size;

    [[nodiscard]] std::size_t group_of(std::size_t sample) const { return sample < baseline_size ? 0 : 1; }
    [[nodiscard]] std::size_t first_of(std::size_t group) const { return group * baseline_size; }
    [[nodiscard]] std::size_t size_of(std::size_t group) const {
        return group == 0 ? baseline_size : counts.size() - baseline_size;
    }
    [[nodiscard]] std::span<const double> counts_of(std::size_t group) const {
        return counts.subspan(first_of(group), size_of(group));
    }
    [[nodiscard]] std::span<const double> factors_of(std::size_t group) const {
        return factors.subspan(first_of(group), size_of(group));
    }
};

/// One number for the baseline and one for the case.
using ByGroup = std::array<double, 2>;

/// A negative binomial regression on the group.
struct Fit {
    double dispersion = 0;
    ByGroup log_means{};  ///< Of the scaled counts.
    double error = 0;     ///< The standard error of the change.
    /// Where the iteration ended, and the variance of each ln mean there. These give the samples' leverages.
    ByGroup last_means{}, last_variances{};
};

/// The inverse of the information matrix plus the ridge, for the baseline's ln mean and the change.
struct Covariance {
    double intercept, cross, change;

    explicit Covariance(const ByGroup& weights) {
        const auto [a, b] = weights;
        const double determinant = a * b + irls::ridge * (a + 2 * b + irls::ridge);
        intercept = (b + irls::ridge) / determinant;
        cross = -b / determinant;
        change = (a + b + irls::ridge) / determinant;
    }

    /// Multiplies a score, given as its two components, to make an intercept and a change.
    [[nodiscard]] ByGroup times(double first, double second) const {
        return {intercept * first + cross * second, cross * first + change * second};
    }
};

/// What one pass over the samples gives, at some group means.
struct Pass {
    ByGroup log_means, weights{}, responses{};
    double deviance = 0;

    Pass(const Gene& gene, double dispersion, const ByGroup& at) : log_means(at) {
        for (std::size_t group = 0; group < 2; ++group) {
            const IrlsSums sums = irls_sums(gene.counts_of(group), gene.factors_of(group), at[group], dispersion);
            weights[group] = sums.weight;
            responses[group] = sums.response;
            deviance += sums.deviance;
        }
    }
};

/// Maximises the penalised likelihood without the floor on the means, for genes on which the iteration fails.
/// DESeq2 turns to `optim` for these.
ByGroup maximise_directly(const Gene& gene, double dispersion, const ByGroup& log_means) {
    constexpr double bound = irls::largest_coefficient * std::numbers::ln2;
    double intercept = std::clamp(log_means[0], -bound, bound);
    double change = std::clamp(log_means[1] - log_means[0], -bound, bound);
    for (int i = 0; i < 500; ++i) {
        const ByGroup means{std::exp(intercept), std::exp(intercept + change)};
        ByGroup scores{};
        ByGroup curvatures{};
        for (std::size_t j = 0; j < gene.counts.size(); ++j) {
            const double mean = gene.factors[j] * means[gene.group_of(j)];
            const double share = 1 / (1 + dispersion * mean);
            scores[gene.group_of(j)] += (gene.counts[j] - mean) * share;
            curvatures[gene.group_of(j)] += mean * (1 + dispersion * gene.counts[j]) * share * share;
        }
        const ByGroup slope{scores[0] + scores[1] - irls::ridge * intercept, scores[1] - irls::ridge * change};
        auto step = Covariance(curvatures).times(slope[0], slope[1]);
        // A coefficient held at its bound leaves the other to move alone.
        if (std::abs(change) == bound && step[1] * change > 0) {
            step = {slope[0] / (curvatures[0] + curvatures[1] + irls::ridge), 0};
        } else if (std::abs(intercept) == bound && step[0] * intercept > 0) {
            step = {0, slope[1] / (curvatures[1] + irls::ridge)};
        }
        // Over half a unit of ln mean the curvature changes by under twofold, so such a Newton step always climbs.
        const double length = std::max(std::abs(step[0]), std::abs(step[0] + step[1]));
        const double scale = std::min(1.0, 0.5 / length);
        intercept = std::clamp(intercept + scale * step[0], -bound, bound);
        change = std::clamp(change + scale * step[1], -bound, bound);
        if (length < 1e-9) {
            break;
        }
    }
    return {intercept, intercept + change};
}

Fit fit_groups(const Gene& gene, double dispersion) {
    ByGroup start{};
    for (std::size_t group = 0; group < 2; ++group) {
        start[group] = mean_log_scaled(gene.counts_of(group), gene.factors_of(group), 0.1);
    }
    const double saturated =
        2 * (saturated_misfit(gene.counts_of(0), dispersion) + saturated_misfit(gene.counts_of(1), dispersion));
    Fit fit{.dispersion = dispersion, .log_means = start};
    Pass pass(gene, dispersion, start);
    bool settled = false;
    for (int iteration = 1; iteration <= irls::most_iterations; ++iteration) {
        const auto [intercept, change] =
            Covariance(pass.weights).times(pass.responses[0] + pass.responses[1], pass.responses[1]);
        if (!(std::abs(intercept) <= irls::largest_coefficient) || !(std::abs(change) <= irls::largest_coefficient)) {
            break;
        }
        fit.log_means = {intercept, intercept + change};
        const double before = pass.deviance;
        pass = Pass(gene, dispersion, fit.log_means);
        if (iteration > 1 && irls::has_settled(before, pass.deviance, saturated)) {
            settled = iteration < irls::most_iterations;
            break;
        }
    }
    const Covariance last(pass.weights);
    fit.last_means = {std::exp(pass.log_means[0]), std::exp(pass.log_means[1])};
    fit.last_variances = {last.intercept, last.intercept + 2 * last.cross + last.change};
    if (!settled) {
        fit.log_means = maximise_directly(gene, dispersion, start);
        pass = Pass(gene, dispersion, fit.log_means);
    }
    const Covariance inverse(pass.weights);
    const double through_case = inverse.cross + inverse.change;
    fit.error =
        std::sqrt(pass.weights[0] * inverse.cross * inverse.cross + pass.weights[1] * through_case * through_case);
    return fit;
}

class GroupModel : public Model {
  public:
    GroupModel(std::span<const double> factors, std::size_t baseline_size)
        : gene_{.factors = factors, .baseline_size = baseline_size},
          // A pair has no replicates, so its two samples stand in for them.
          sizes_(factors.size() == 2 ? std::vector<std::size_t>{2}
                                     : std::vector{baseline_size, factors.size() - baseline_size}) {}

    [[nodiscard]] std::size_t degrees_of_freedom() const override { return gene_.factors.size() - sizes_.size(); }

    [[nodiscard]] Cells cells() const override {
        Cells cells(2);
        for (std::size_t j = 0; j < gene_.factors.size(); ++j) {
            cells[gene_.group_of(j)].push_back(j);
        }
        return cells;
    }

    double start(std::span<const double> counts, std::vector<double>& /*means*/) override {
        fitted_.clear();
        for_each_group(counts, [&](auto group, auto /*factors*/, double mean) {
            fitted_.insert(fitted_.end(), group.size(), mean);
        });
        return rough_dispersion(counts, gene_.factors, fitted_, degrees_of_freedom());
    }

    void load(std::span<const double> counts, std::span<const double> /*means*/) override {
        likelihood_.clear();
        for_each_group(counts,
                       [&](auto group, auto factors, double mean) { likelihood_.add_group(group, factors, mean); });
    }

    ValueAndSlope likelihood(double log_dispersion) override { return likelihood_(log_dispersion); }

    Wald test(std::span<const double> counts, double dispersion) override {
        gene_.counts = counts;
        fit_ = fit_groups(gene_, dispersion);
        return {fit_.log_means[1] - fit_.log_means[0], fit_.error};
    }

    void find_influence(Influence& influence) override {
        const ByGroup means{std::exp(fit_.log_means[0]), std::exp(fit_.log_means[1])};
        for (std::size_t j = 0; j < gene_.factors.size(); ++j) {
            const std::size_t group = gene_.group_of(j);
            const double last = std::max(gene_.factors[j] * fit_.last_means[group], least_fitted_mean);
            influence.means[j] = gene_.factors[j] * means[group];
            influence.leverages[j] = last / (1 + fit_.dispersion * last) * fit_.last_variances[group];
        }
    }

  private:
    void for_each_group(std::span<const double> counts, auto visit) const {
        std::size_t first = 0;
        for (const std::size_t size : sizes_) {
            const auto group = counts.subspan(first, size);
            const auto factors = gene_.factors.subspan(first, size);
            visit(group, factors, deseq::scaled_mean(group, factors));
            first += size;
        }
    }

    Gene gene_;
    std::vector<std::size_t> sizes_;  ///< Of the runs of samples that share a mean, for the dispersion.
    CoxReidLikelihood likelihood_;
    std::vector<double> fitted_;
    Fit fit_;
};

}  // namespace

std::unique_ptr<Model> group_model(std::span<const double> factors, std::size_t baseline_size) {
    return std::make_unique<GroupModel>(factors, baseline_size);
}

}  // namespace nof1::deseq2
