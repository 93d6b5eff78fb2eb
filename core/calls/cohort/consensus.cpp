#include "core/calls/cohort/consensus.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "core/assay/select.hpp"
#include "core/methods/adaptive/ratios.hpp"
#include "core/numerics/adjust.hpp"
#include "core/numerics/student.hpp"

namespace nof1::cohort {
namespace {

using adaptive::median_chi_square;

// These were chosen on real null pairs of blood and muscle, with changes thinned in.
constexpr double gate_rate = 0.05;
constexpr double least_change =
    0.1;  ///< Patients who drift the same way by chance, as in cell mix, mostly do so by less.
constexpr double chosen_freedom = 8;    ///< Tails heavy enough for noise that chosen patients share.
constexpr double usual_share = 0.65;    ///< Of the shared changes that a patient has, when it cannot be estimated.
constexpr double greatest_share = 0.8;  ///< Nearer 1, the others' evidence would call a gene by itself.
constexpr double gene_spread = 0.2;     ///< How far one patient's change in a gene strays, as a share of it.
constexpr double least_support = 2;     ///< A patient's ratio must be this much likelier with the change than without.
constexpr double least_slope = 0.25;    ///< A fainter response may be noise that happens to lie along the change.

/// The density of Student's t on 6 degrees of freedom, without its constant.
double density(double residual, double variance) {
    const double base = 1 + residual * residual / (6 * variance);
    return 1 / (base * base * base * std::sqrt(base * variance));
}

/// One patient's ratio in a gated gene, beside what the others predict.
struct Trial {
    double y, variance, predicted;
    double doubt;  ///< The variance of the prediction.

    [[nodiscard]] double variance_if_changed(double slope) const { return variance + slope * slope * doubt; }
    [[nodiscard]] double support(double slope) const {
        return density(y - slope * predicted, variance_if_changed(slope)) / density(y, variance);
    }
};

/// The patient has this share of the changes, each `slope` times as large as predicted.
struct Following {
    double share, slope;
};

/// By expectation-maximisation.
Following fit_following(std::span<const Trial> trials, Following following) {
    for (int step = 0; step < 12; ++step) {
        double followed = 0;
        double products = 0;
        double squares = 0;
        for (const Trial& trial : trials) {
            const double odds = following.share / (1 - following.share) * trial.support(following.slope);
            const double chance = odds / (1 + odds);
            const double residual = trial.y - following.slope * trial.predicted;
            const double weight = chance / (6 * trial.variance_if_changed(following.slope) + residual * residual);
            followed += chance;
            products += weight * trial.y * trial.predicted;
            squares += weight * trial.predicted * trial.predicted;
        }
        following = {std::min(followed / static_cast<double>(trials.size()), greatest_share),
                     std::fmax(products / squares, 0)};
    }
    return following;
}

}  // namespace

Consensus::Consensus(Group group, bool is_chosen)
    : group_(std::move(group)),
      weights_(patient_weights(group_)),
      pooled_(pool(group_, {.weights = weights_, .capped = is_chosen})) {
    const auto squared_t = [&](std::size_t g) { return pooled_.mean[g] * pooled_.mean[g] / pooled_.variance[g]; };
    // As for a lone pair, all that a typical gene shows is then taken for noise.
    const double inflation = is_chosen ? std::max(1.0, typical(group_, squared_t) / median_chi_square) : 1;
    std::vector<double> p(group_.genes());
    for (std::size_t g = 0; g < p.size(); ++g) {
        const double error = std::sqrt(pooled_.variance[g] * inflation);
        const double t = std::max(std::abs(pooled_.mean[g]) - least_change, 0.0) / error;
        p[g] = std::exp(log_two_sided_t(t, is_chosen ? chosen_freedom : pooled_.freedom));
    }
    const auto q = adjust(p, Adjustment::bh);
    gated_ = positions_where(q.size(), [&](auto g) { return q[g] < gate_rate; });
    gate_q_ = select_genes(q, gated_);
    std::vector<double> change(group_.genes());
    for (const auto g : gated_) {
        shrinkage_.push_back(1 - 1 / squared_t(g));
        change[g] = shrinkage_.back() * pooled_.mean[g];
    }
    std::vector<double> excess(group_.size());
    // Half as many genes show who responded, though too roughly to adjust the pool by.
    if (2 * shared() >= enough_shared) {
        std::vector<double> slopes(group_.size());
        std::ranges::transform(group_.patients, slopes.begin(),
                               [&](const auto* one) { return std::max(slope(*one), 0.0); });
        mean_slope_ = std::inner_product(slopes.begin(), slopes.end(), weights_.begin(), 0.0) / total(weights_);
        if (shared() >= enough_shared && mean_slope_ > 0) {
            std::ranges::transform(slopes, excess.begin(), [&](double own) { return own / mean_slope_ - 1; });
        }
    }
    adjusted_ = pool(group_, {.weights = weights_, .excess = excess, .change = change, .capped = is_chosen});
}

std::vector<double> Consensus::prediction(const PatientRatios& patient) const {
    const auto member = std::ranges::find(group_.patients, &patient);
    const double own =
        member == group_.patients.end() ? 0 : weights_[member - group_.patients.begin()] / total(weights_);
    std::vector<double> predicted(gated_.size());
    std::ranges::transform(gated_, shrinkage_, predicted.begin(), [&](std::uint32_t g, double shrinkage) {
        return shrinkage * (pooled_.mean[g] - own * patient.y[g]) / (1 - own);
    });
    return predicted;
}

double Consensus::slope(const PatientRatios& patient) const {
    const auto predicted = prediction(patient);
    double products = 0;
    double squares = 0;
    for (std::size_t k = 0; k < gated_.size(); ++k) {
        const auto g = gated_[k];
        const double weight = predicted[k] / (patient.v[g] + pooled_.noise[g]);
        products += weight * patient.y[g];
        squares += weight * predicted[k];
    }
    return squares > 0 ? products / squares : 0;
}

double Consensus::response(const PatientRatios& patient) const {
    return mean_slope_ > 0 ? slope(patient) / mean_slope_ : missing;
}

Help Consensus::help(std::size_t member) const {
    const PatientRatios& patient = *group_.patients[member];
    const auto predicted = prediction(patient);
    Following following{usual_share, std::max(slope(patient), 0.0)};
    auto expected = expand_genes(group_.genes(), gated_, predicted, 0);
    const double noisiness = std::max(
        1.0, typical(group_, [&](auto g) {
            return (std::pow(patient.y[g] - following.slope * expected[g], 2) / median_chi_square - patient.v[g]) /
                   adjusted_.noise[g];
        }));
    const auto n = static_cast<double>(group_.size());
    std::vector<Trial> trials;
    trials.reserve(gated_.size());
    for (const auto g : gated_) {
        trials.push_back({patient.y[g], patient.v[g] + noisiness * adjusted_.noise[g], expected[g],
                          adjusted_.variance[g] * n / (n - 1) + std::pow(gene_spread * expected[g], 2)});
    }
    following = shared() >= enough_shared ? fit_following(trials, following) : following;
    if (following.slope < least_slope) {
        return {};
    }
    Help help;
    std::vector<double> lfsr;
    for (std::size_t k = 0; k < trials.size(); ++k) {
        const double support = trials[k].support(following.slope);
        const double prior = following.share * (1 - gate_q_[k]);
        const double own = (1 - prior) / (1 - prior + prior * support);
        if (trials[k].y * trials[k].predicted > 0 && support > least_support && own < 0.5) {
            lfsr.push_back(own);
            help.genes.push_back(gated_[k]);
            help.expected.push_back(static_cast<float>(following.slope * trials[k].predicted * std::numbers::log2e));
        }
    }
    const auto q = q_values(lfsr);
    help.q.assign(q.begin(), q.end());
    return help;
}

}  // namespace nof1::cohort
