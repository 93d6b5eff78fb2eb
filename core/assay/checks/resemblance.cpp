#include "core/assay/checks/resemblance.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <map>
#include <numbers>

#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"

namespace nof1::checks {
namespace {

using Eigen::ArrayXf;
using Eigen::Index;
using Eigen::MatrixXf;
using Eigen::VectorXf;
using Samples = std::vector<std::uint32_t>;

// These limits were chosen on replicated cultures and simulated cohorts, to make few findings when the labels are true.

// A distance is the root mean square of a sample's log ratios to a median profile. In ten real data sets, sound samples
// lie within 2.1 times the usual one.
constexpr double outlier_ratio = 2.5;
constexpr double outlier_distance =
    0.5;  ///< A sample that is closer than this does little harm, however alike the rest.
constexpr std::size_t fewest_for_outliers = 4;

// Positions run from 0 at a sample's own condition to 1 at the other.
constexpr double suspect_position = 0.4;
constexpr double swapped_position = 0.7;
constexpr double least_separation = 7;    ///< Of the conditions, in robust standard deviations of the positions.
constexpr double least_contrast = 3;      ///< Small groups need more, since the suspects were left out of them.
constexpr double bcv_of_cultures = 0.15;  ///< Samples that vary less than this need no such contrast.
/// Batches also split samples cleanly, but they seldom change this share of the genes twofold.
constexpr double least_twofold_share = 0.02;

// Cultures and inbred animals have a BCV of 0.1 to 0.25, and people one of 0.4 or more.
constexpr double bcv_of_subjects = 0.35;
constexpr double shared_bcv_of_subjects = 0.2;    ///< The part that both samples of a subject have.
constexpr double unshared_bcv_of_subjects = 0.5;  ///< What it takes when the pairs share nothing.

// Matches run from 0 for strangers to 1 for a typical subject's own two samples.
constexpr double clear_match = 0.75;
constexpr double poor_match = 0.35;
constexpr double least_match_separation = 6;  ///< Of those two ends, in robust standard deviations of the strangers.

std::array<Samples, 2> groups_of(const Labelling& labels) {
    const auto members = [&](int group) {
        return positions_where(labels.group.size(), [&](auto j) { return labels.group[j] == group; });
    };
    return {members(0), members(1)};
}

double median_of(const ArrayXf& values) { return median({values.begin(), values.end()}); }

MatrixXf columns(const LogProfiles& logs, const Samples& samples) {
    return logs.values(Eigen::placeholders::all, samples);
}

VectorXf median_profile(const MatrixXf& samples) {
    return VectorXf::NullaryExpr(samples.rows(),
                                 [&](Index g) { return static_cast<float>(median_of(samples.row(g))); });
}

MatrixXf residuals(MatrixXf samples) {
    samples.colwise() -= samples.rowwise().mean().eval();
    return samples;
}

/// The median over genes of the variance within conditions, less what sampling explains.
double biological_variance(const LogProfiles& logs, const std::array<Samples, 2>& groups) {
    ArrayXf squares = ArrayXf::Zero(logs.values.rows());
    ArrayXf sampling = squares;
    float freedom = 0;
    for (const auto& group : groups) {
        if (group.size() > 1) {
            const MatrixXf samples = columns(logs, group);
            const ArrayXf level = samples.rowwise().mean().array().exp();
            const auto more = static_cast<float>(group.size() - 1);
            squares += residuals(samples).rowwise().squaredNorm().array();
            sampling += more * logs.sizes(group).inverse().mean() / level;
            freedom += more;
        }
    }
    // The cube turns the median of a variance into its mean (Wilson and Hilferty).
    return freedom > 0 ? median_of((squares / std::pow(1 - 2 / (9 * freedom), 3.0F) - sampling) / freedom) : 0;
}

/// Where the samples lie on the line between two groups' median profiles.
class ConditionAxis {
  public:
    ConditionAxis(const LogProfiles& logs, const std::array<Samples, 2>& groups) {
        const VectorXf start = median_profile(columns(logs, groups[0]));
        const VectorXf direction = median_profile(columns(logs, groups[1])) - start;
        for (const auto& sample : logs.values.colwise()) {
            places_.push_back((sample - start).dot(direction));
        }
        const float scatter =
            residuals(columns(logs, groups[0])).squaredNorm() + residuals(columns(logs, groups[1])).squaredNorm();
        contrast_ = direction.squaredNorm() / scatter * static_cast<double>(groups[0].size() + groups[1].size() - 2);
        centres_ = {median(select_genes(places_, groups[0])), median(select_genes(places_, groups[1]))};
        twofold_share_ = (direction.array().abs() > std::numbers::ln2_v<float>).cast<double>().sum() /
                         static_cast<double>(direction.size());
    }

    [[nodiscard]] double twofold_share() const { return twofold_share_; }

    /// The squared distance between the groups, over that of a sample from its own.
    [[nodiscard]] double contrast() const { return contrast_; }

    /// 0 for a sample in the middle of its `own` group, and 1 for one in the middle of the other.
    [[nodiscard]] double position(std::uint32_t sample, int own) const {
        const double gap = centres_[1] - centres_[0];
        return gap > 0 ? (own == 0 ? 1 : -1) * (places_[sample] - centres_[own]) / gap : 0;
    }

  private:
    std::vector<double> places_;
    std::array<double, 2> centres_;
    double twofold_share_;
    double contrast_;
};

bool same_subject(const Labelling& labels, std::uint32_t a, std::uint32_t b) {
    return a == b || (labels.subject[a] >= 0 && labels.subject[a] == labels.subject[b]);
}

/// The samples that lie with the other group, provided that the groups stand well apart.
std::optional<Samples> mislabelled(const LogProfiles& logs, const Labelling& labels) {
    auto groups = groups_of(labels);
    const auto too_few = [&] { return std::min(groups[0].size(), groups[1].size()) < 2; };
    if (too_few()) {
        return {};
    }
    // In a small group even the median is pulled by a mislabelled sample, so the line is drawn again without the
    // suspects. Their partners go too, since a sample resembles its own subject in either condition.
    const ConditionAxis rough(logs, groups);
    auto suspects = positions_where(labels.group.size(), [&](auto j) {
        return labels.group[j] >= 0 && rough.position(j, labels.group[j]) > suspect_position;
    });
    for (auto& group : groups) {
        std::erase_if(group, [&](auto j) {
            return std::ranges::any_of(suspects, [&](auto suspect) { return same_subject(labels, j, suspect); });
        });
    }
    if (too_few()) {
        return {};
    }
    const ConditionAxis line(logs, groups);
    std::vector<double> positions;
    for (int own = 0; own < 2; ++own) {
        for (const auto j : groups[own]) {
            positions.push_back(line.position(j, own));
        }
    }
    if (robust_sd(positions) > 1 / least_separation || line.twofold_share() < least_twofold_share) {
        return {};
    }
    std::erase_if(suspects, [&](auto j) { return line.position(j, labels.group[j]) <= swapped_position; });
    const auto fewest = static_cast<double>(std::min(groups[0].size(), groups[1].size()));
    const bool are_cultures = biological_variance(logs, groups) < bcv_of_cultures * bcv_of_cultures;
    if (are_cultures || line.contrast() >= least_contrast * (1 + 2 / fewest)) {
        return suspects;
    }
    // A few people's samples can part by chance, so it then takes both of a subject's samples to accuse either.
    Samples swapped;
    std::ranges::copy_if(suspects, std::back_inserter(swapped), [&](auto j) {
        return std::ranges::count_if(suspects, [&](auto other) { return same_subject(labels, j, other); }) > 1;
    });
    return swapped;
}

}  // namespace

std::array<Samples, 2> pairs_of(const Labelling& labels) {
    const auto [baselines, cases] = groups_of(labels);
    std::map<std::int32_t, std::uint32_t> waiting;
    for (const auto j : baselines) {
        waiting.emplace(labels.subject[j], j);
    }
    std::array<Samples, 2> pairs;
    for (const auto j : cases) {
        if (const auto baseline = waiting.extract(labels.subject[j]); baseline && labels.subject[j] >= 0) {
            pairs[0].push_back(baseline.mapped());
            pairs[1].push_back(j);
        }
    }
    return pairs;
}

Findings find_outliers(const LogProfiles& logs, const Labelling& labels) {
    const auto groups = groups_of(labels);
    if (std::max(groups[0].size(), groups[1].size()) < fewest_for_outliers) {
        return {};
    }
    std::array<VectorXf, 2> centres;
    for (int own = 0; own < 2; ++own) {
        centres[own] = median_profile(columns(logs, groups[groups[own].empty() ? 1 - own : own]));
    }
    const auto distance = [&](std::uint32_t j, int group) {
        return (logs.values.col(j) - centres[group]).norm() / std::sqrt(static_cast<double>(logs.values.rows()));
    };
    std::vector<SampleFinding> findings;
    for (int own = 0; own < 2; ++own) {
        std::vector<double> distances(groups[own].size());
        std::ranges::transform(groups[own], distances.begin(), [&](auto j) { return distance(j, own); });
        const double usual = distances.size() < fewest_for_outliers ? infinity : median(distances);
        for (const auto j : groups[own]) {
            const double nearest = std::min(distance(j, 0), distance(j, 1));
            if (nearest > std::max(outlier_ratio * usual, outlier_distance)) {
                findings.push_back({FindingKind::outlier, {j}, nearest / usual});
            }
        }
    }
    return findings;
}

Findings find_swapped_conditions(const LogProfiles& logs, const Labelling& labels) {
    const auto swapped = mislabelled(logs, labels);
    if (!swapped) {
        return {};
    }
    std::vector<SampleFinding> findings;
    for (const auto j : *swapped) {
        const auto partner = std::ranges::find_if(
            findings, [&](const SampleFinding& finding) { return same_subject(labels, j, finding.samples.front()); });
        if (partner == findings.end()) {
            findings.push_back({FindingKind::swapped_condition, {j}});
        } else {
            partner->samples.push_back(j);
        }
    }
    return findings;
}

bool are_different_subjects(const LogProfiles& logs, const Labelling& labels) {
    const double variance = biological_variance(logs, groups_of(labels));
    const auto [baselines, cases] = pairs_of(labels);
    if (baselines.size() < 3) {
        return variance > bcv_of_subjects * bcv_of_subjects;
    }
    // The covariance of a subject's two samples is the part of that variance that belongs to the subject.
    const ArrayXf products =
        residuals(columns(logs, baselines)).cwiseProduct(residuals(columns(logs, cases))).rowwise().sum();
    return median_of(products) / static_cast<double>(baselines.size() - 1) >
               shared_bcv_of_subjects * shared_bcv_of_subjects ||
           variance > unshared_bcv_of_subjects * unshared_bcv_of_subjects;
}

Findings find_swapped_subjects(const LogProfiles& logs, const Labelling& labels) {
    const auto [baselines, cases] = pairs_of(labels);
    const auto n = static_cast<Index>(baselines.size());
    if (n < 4) {
        return {};
    }
    const auto directions = [&](const Samples& samples) {
        MatrixXf unit = residuals(columns(logs, samples));
        for (auto sample : unit.colwise()) {
            sample.normalize();
        }
        return unit;
    };
    const MatrixXf match = directions(baselines).transpose() * directions(cases);
    std::vector<double> strangers;
    for (Index k = 0; k < n; ++k) {
        // Up to 49 strangers each keep the cost linear in the subjects.
        for (Index step = 1; step < std::min<Index>(n, 50); ++step) {
            strangers.push_back(match((k + step) % n, k));
        }
    }
    const double chance = median(strangers);
    std::vector<double> own(match.diagonal().begin(), match.diagonal().end());
    // A quantile above the median, since in a small cohort half of the subjects may be swapped.
    const double typical = quantile_in_place(own, 0.67) - chance;
    if (typical < least_match_separation * robust_sd(strangers)) {
        return {};
    }
    const auto strength = [&](Index i, Index k) { return (match(i, k) - chance) / typical; };
    std::vector<SampleFinding> findings;
    for (Index k = 0; k < n; ++k) {
        Index i = 0;
        match.col(k).maxCoeff(&i);
        if (strength(i, k) > clear_match && strength(k, k) < poor_match) {
            findings.push_back({FindingKind::swapped_subject, {baselines[i], cases[k]}});
        }
    }
    return findings;
}

}  // namespace nof1::checks
