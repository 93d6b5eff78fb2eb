#include "core/assay/checks/resemblance.hpp"

#include <algorithm>
#include <array>
#include <cmath>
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

std::array<Samples, 2> groups_of(const Design& design) {
    const auto members = [&](int group) {
        return positions_where(design.group.size(), [&](auto j) { return design.group[j] == group; });
    };
    return {members(0), members(1)};
}

/// The baseline and the case of every subject that has both, in step.
std::array<Samples, 2> pairs_of(const Design& design) {
    const auto [baselines, cases] = groups_of(design);
    std::map<std::int32_t, std::uint32_t> waiting;
    for (const auto j : baselines) {
        waiting.emplace(design.subject[j], j);
    }
    std::array<Samples, 2> pairs;
    for (const auto j : cases) {
        if (const auto baseline = waiting.extract(design.subject[j]); baseline && design.subject[j] >= 0) {
            pairs[0].push_back(baseline.mapped());
            pairs[1].push_back(j);
        }
    }
    return pairs;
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
class Line {
  public:
    Line(const LogProfiles& logs, const std::array<Samples, 2>& groups) {
        const VectorXf start = median_profile(columns(logs, groups[0]));
        const VectorXf direction = median_profile(columns(logs, groups[1])) - start;
        for (const auto& sample : logs.values.colwise()) {
            places_.push_back((sample - start).dot(direction));
        }
        centres_ = {median(select_genes(places_, groups[0])), median(select_genes(places_, groups[1]))};
        twofold_share_ = (direction.array().abs() > std::numbers::ln2_v<float>).cast<double>().sum() /
                         static_cast<double>(direction.size());
    }

    [[nodiscard]] double twofold_share() const { return twofold_share_; }

    /// 0 for a sample in the middle of its `own` group, and 1 for one in the middle of the other.
    [[nodiscard]] double drift(std::uint32_t sample, int own) const {
        const double gap = centres_[1] - centres_[0];
        return gap > 0 ? (own == 0 ? 1 : -1) * (places_[sample] - centres_[own]) / gap : 0;
    }

  private:
    std::vector<double> places_;
    std::array<double, 2> centres_;
    double twofold_share_;
};

bool same_subject(const Design& design, std::uint32_t a, std::uint32_t b) {
    return a == b || (design.subject[a] >= 0 && design.subject[a] == design.subject[b]);
}

/// The samples that lie with the other group, provided that the groups stand well apart.
Samples strays(const LogProfiles& logs, const Design& design) {
    auto groups = groups_of(design);
    const auto too_few = [&] { return std::min(groups[0].size(), groups[1].size()) < 2; };
    if (too_few()) {
        return {};
    }
    // In a small group even the median is pulled by a stray, so the line is drawn again without the suspects. Their
    // partners go too, since a sample resembles its own subject in either condition.
    const Line rough(logs, groups);
    auto suspects = positions_where(
        design.group.size(), [&](auto j) { return design.group[j] >= 0 && rough.drift(j, design.group[j]) > 0.4; });
    for (auto& group : groups) {
        std::erase_if(group, [&](auto j) {
            return std::ranges::any_of(suspects, [&](auto suspect) { return same_subject(design, j, suspect); });
        });
    }
    if (too_few()) {
        return {};
    }
    const Line line(logs, groups);
    std::vector<double> drifts;
    for (int own = 0; own < 2; ++own) {
        for (const auto j : groups[own]) {
            drifts.push_back(line.drift(j, own));
        }
    }
    // Batches also split samples cleanly, but they seldom change many genes twofold.
    if (robust_sd(drifts) > 1.0 / 7 || line.twofold_share() < 0.02) {
        return {};
    }
    std::erase_if(suspects, [&](auto j) { return line.drift(j, design.group[j]) <= 0.7; });
    return suspects;
}

}  // namespace

std::vector<SampleFinding> find_swapped_conditions(const LogProfiles& logs, const Design& design) {
    std::vector<SampleFinding> findings;
    for (const auto j : strays(logs, design)) {
        const auto partner = std::ranges::find_if(
            findings, [&](const SampleFinding& finding) { return same_subject(design, j, finding.samples.front()); });
        if (partner == findings.end()) {
            findings.push_back({FindingKind::swapped_condition, {j}});
        } else {
            partner->samples.push_back(j);
        }
    }
    return findings;
}

bool are_different_subjects(const LogProfiles& logs, const Design& design) {
    // Cultures and inbred animals have a BCV of 0.1 to 0.25, and people one of 0.4 or more.
    const double variance = biological_variance(logs, groups_of(design));
    const auto [baselines, cases] = pairs_of(design);
    if (baselines.size() < 3) {
        return variance > 0.35 * 0.35;
    }
    // Pairs show how much of that belongs to the subject. Where none does, only a wider spread is convincing.
    const ArrayXf products =
        residuals(columns(logs, baselines)).cwiseProduct(residuals(columns(logs, cases))).rowwise().sum();
    return median_of(products) / static_cast<double>(baselines.size() - 1) > 0.2 * 0.2 || variance > 0.5 * 0.5;
}

std::vector<SampleFinding> find_swapped_subjects(const LogProfiles& logs, const Design& design) {
    const auto [baselines, cases] = pairs_of(design);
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
        for (Index step = 1; step < std::min<Index>(n, 50); ++step) {
            strangers.push_back(match((k + step) % n, k));
        }
    }
    // A match is clear when it is far above that of strangers and well on the way to a typical subject's own.
    const double chance = median(strangers);
    std::vector<double> own(match.diagonal().begin(), match.diagonal().end());
    const double typical = quantile_in_place(own, 0.67) - chance;
    if (typical < 6 * robust_sd(strangers)) {
        return {};
    }
    const auto strength = [&](Index i, Index k) { return (match(i, k) - chance) / typical; };
    std::vector<SampleFinding> findings;
    for (Index k = 0; k < n; ++k) {
        Index i = 0;
        match.col(k).maxCoeff(&i);
        if (strength(i, k) > 0.75 && strength(k, k) < 0.35) {
            findings.push_back({FindingKind::swapped_subject, {baselines[i], cases[k]}});
        }
    }
    return findings;
}

}  // namespace nof1::checks
