#include "core/methods/deseq2/wald.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/numerics/stirling.hpp"

namespace nof1::deseq2 {
namespace {

constexpr double ridge = 1e-6 / (std::numbers::ln2 * std::numbers::ln2);

/// Keeps the fold change finite when one group has no reads.
constexpr double least_mean = 0.5;

/// Calls `use(counts, factors, present)` on a group's samples, two at a time, and adds up what it returns.
double sum_over(const Gene& gene, std::size_t group, const auto& use) {
    const auto counts = gene.counts.subspan(gene.first_of(group), gene.size_of(group));
    const auto factors = gene.factors.subspan(gene.first_of(group), counts.size());
    Lanes sum{};
    for (std::size_t j = 0; j < counts.size(); j += 2) {
        const Lanes present{1, j + 1 < counts.size() ? 1.0 : 0.0};
        sum += present * use(load_lanes(counts, j, 0), load_lanes(factors, j, 1), present);
    }
    return lane_sum(sum);
}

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
    ByGroup means{}, weights{}, responses{};
    double deviance = 0;  ///< Against the counts themselves as means.

    Pass(const Gene& gene, double dispersion, const ByGroup& log_means) {
        const double r = 1 / dispersion;
        for (std::size_t group = 0; group < 2; ++group) {
            means[group] = std::exp(log_means[group]);
            Lanes weight_sum{};
            Lanes response_sum{};
            deviance += 2 * sum_over(gene, group, [&](Lanes count, Lanes factor, Lanes present) {
                            const auto& k = lanes::constants;
                            Lanes mean = factor * means[group];
                            Lanes log_mean = both(log_means[group]);
                            if (mean[0] < least_mean || mean[1] < least_mean) {
                                mean = mean < k.half ? k.half : mean;
                                log_mean = log_quotient(mean, factor);
                            }
                            const Lanes share = present / (k.one + dispersion * mean);
                            weight_sum += share * mean;
                            response_sum += share * (mean * log_mean + count - mean);
                            return count * log_quotient(count < k.one ? k.one : count, mean) -
                                   (count + r) * log_quotient(count + r, mean + r, count - mean);
                        });
            weights[group] = lane_sum(weight_sum);
            responses[group] = lane_sum(response_sum);
        }
    }
};

/// -2 ln likelihood when each count is its own mean. The stopping rule is relative to the whole deviance.
double saturated_deviance(const Gene& gene, double dispersion) {
    const double r = 1 / dispersion;
    const double shared = stirling_remainder(r) + log_root_two_pi;
    const auto term = [&](Lanes count, Lanes /*factor*/, Lanes /*present*/) {
        const auto& k = lanes::constants;
        const Lanes y = count < k.one ? k.one : count;
        const Lanes value =
            k.half * log_quotient(y * (y + r), both(r)) + stirling_remainder(y) - stirling_remainder(y + r) + shared;
        return count < k.one ? Lanes{} : value;
    };
    return 2 * (sum_over(gene, 0, term) + sum_over(gene, 1, term));
}

/// Maximises the penalised likelihood without the floor on the means, for genes on which the iteration fails.
ByGroup rescue(const Gene& gene, double dispersion, const ByGroup& log_means) {
    constexpr double bound = 30 * std::numbers::ln2;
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
    const double mean = std::max(factor * last_means[group], least_mean);
    return mean / (1 + dispersion * mean) * last_variances[group];
}

Fit fit_groups(const Gene& gene, double dispersion) {
    ByGroup start{};
    for (std::size_t group = 0; group < 2; ++group) {
        const auto log_scaled = [](Lanes count, Lanes factor, Lanes /*present*/) {
            return log_quotient(count + 0.1 * factor, factor);
        };
        start[group] = sum_over(gene, group, log_scaled) / static_cast<double>(gene.size_of(group));
    }
    const double saturated = saturated_deviance(gene, dispersion);
    Fit fit{.dispersion = dispersion, .log_means = start};
    Pass pass(gene, dispersion, start);
    bool settled = false;
    for (int iteration = 1; iteration <= 100; ++iteration) {
        const auto [intercept, change] =
            Covariance(pass.weights).times(pass.responses[0] + pass.responses[1], pass.responses[1]);
        if (!(std::abs(intercept) <= 30) || !(std::abs(change) <= 30)) {
            break;
        }
        fit.log_means = {intercept, intercept + change};
        const double before = pass.deviance;
        pass = Pass(gene, dispersion, fit.log_means);
        if (iteration > 1 && std::abs(pass.deviance - before) < 1e-8 * (std::abs(pass.deviance + saturated) + 0.1)) {
            settled = iteration < 100;
            break;
        }
    }
    const Covariance last(pass.weights);
    fit.last_means = pass.means;
    fit.last_variances = {last.intercept, last.intercept + 2 * last.cross + last.change};
    if (!settled) {
        fit.log_means = rescue(gene, dispersion, start);
        pass = Pass(gene, dispersion, fit.log_means);
    }
    const Covariance inverse(pass.weights);
    const double through_case = inverse.cross + inverse.change;
    fit.error =
        std::sqrt(pass.weights[0] * inverse.cross * inverse.cross + pass.weights[1] * through_case * through_case);
    return fit;
}

}  // namespace nof1::deseq2
