#include "core/methods/deseq2/wald.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/numerics/negative_binomial.hpp"

namespace nof1::deseq2 {
namespace {

/// DESeq2's ridge penalty of 1e-6 on log2 coefficients, for natural logarithms.
constexpr double ridge = 1e-6 / (std::numbers::ln2 * std::numbers::ln2);

// DESeq2's stopping rules, on which the last digits of a fit depend.
constexpr int most_iterations = 100;
constexpr double tolerance = 1e-8;
constexpr double largest_coefficient = 30;

/// The inverse of the information matrix plus the ridge, for the baseline's ln mean and the change.
struct Covariance {
    double intercept, cross, change;

    explicit Covariance(const ByGroup& weights) {
        const auto [a, b] = weights;
        const double determinant = a * b + ridge * (a + 2 * b + ridge);
        intercept = (b + ridge) / determinant;
        cross = -b / determinant;
        change = (a + b + ridge) / determinant;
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
    constexpr double bound = largest_coefficient * std::numbers::ln2;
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
        const ByGroup slope{scores[0] + scores[1] - ridge * intercept, scores[1] - ridge * change};
        auto step = Covariance(curvatures).times(slope[0], slope[1]);
        // A coefficient held at its bound leaves the other to move alone.
        if (std::abs(change) == bound && step[1] * change > 0) {
            step = {slope[0] / (curvatures[0] + curvatures[1] + ridge), 0};
        } else if (std::abs(intercept) == bound && step[0] * intercept > 0) {
            step = {0, slope[1] / (curvatures[1] + ridge)};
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

}  // namespace

double Fit::leverage(std::size_t group, double factor) const {
    const double mean = std::max(factor * last_means[group], least_fitted_mean);
    return mean / (1 + dispersion * mean) * last_variances[group];
}

Fit fit_groups(const Gene& gene, double dispersion) {
    ByGroup start{};
    for (std::size_t group = 0; group < 2; ++group) {
        start[group] = mean_log_scaled(gene.counts_of(group), gene.factors_of(group), 0.1);
    }
    // The stopping rule is relative to -2 ln likelihood, which is the deviance plus this.
    const double saturated =
        2 * (saturated_misfit(gene.counts_of(0), dispersion) + saturated_misfit(gene.counts_of(1), dispersion));
    Fit fit{.dispersion = dispersion, .log_means = start};
    Pass pass(gene, dispersion, start);
    bool settled = false;
    for (int iteration = 1; iteration <= most_iterations; ++iteration) {
        const auto [intercept, change] =
            Covariance(pass.weights).times(pass.responses[0] + pass.responses[1], pass.responses[1]);
        if (!(std::abs(intercept) <= largest_coefficient) || !(std::abs(change) <= largest_coefficient)) {
            break;
        }
        fit.log_means = {intercept, intercept + change};
        const double before = pass.deviance;
        pass = Pass(gene, dispersion, fit.log_means);
        if (iteration > 1 &&
            std::abs(pass.deviance - before) < tolerance * (std::abs(pass.deviance + saturated) + 0.1)) {
            settled = iteration < most_iterations;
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

}  // namespace nof1::deseq2
