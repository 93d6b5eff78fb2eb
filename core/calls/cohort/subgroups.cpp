#include "core/calls/cohort/subgroups.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <utility>

#include "core/methods/adaptive/ratios.hpp"
#include "core/methods/adaptive/trend.hpp"

namespace nof1::cohort {
namespace {

/// Each patient's ratios over their usual size, as a column of length 1.
Eigen::MatrixXf directions_of(const Group& all) {
    std::vector<double> variances(all.genes());
    std::vector<double> squares(all.size());
    for (const auto g : all.well_measured) {
        std::ranges::transform(all.patients, squares.begin(), [g](const auto* one) { return one->y[g] * one->y[g]; });
        variances[g] = median_in_place(squares) / adaptive::median_chi_square;
    }
    const auto usual = adaptive::Trend(all.x, variances, all.well_measured).fit(std::vector<double>(all.genes(), 1));
    Eigen::MatrixXf directions(all.well_measured.size(), all.size());
    for (Eigen::Index i = 0; i < directions.cols(); ++i) {
        const auto& [y, v] = *all.patients[i];
        // Held to six standard deviations, so that a few genes cannot make two patients alike.
        std::ranges::transform(all.well_measured, directions.col(i).begin(), [&](auto g) {
            return static_cast<float>(std::clamp(y[g] / std::sqrt(v[g] + usual[g]), -6.0, 6.0));
        });
        directions.col(i).normalize();
    }
    return directions;
}

}  // namespace

std::vector<std::vector<std::size_t>> find_subgroups(const Group& all) {
    const Eigen::MatrixXf directions = directions_of(all);
    const auto direction = [&](std::size_t i) { return directions.col(static_cast<Eigen::Index>(i)); };
    std::vector<std::size_t> left(all.size());
    std::iota(left.begin(), left.end(), 0U);
    std::vector<std::vector<std::size_t>> subgroups;
    for (int round = 0; round < 3 && left.size() >= fewest_for_help; ++round) {
        Eigen::VectorXf sum = Eigen::VectorXf::Zero(directions.rows());
        for (const auto i : left) {
            sum += direction(i);
        }
        // The most typical patient gathers all who match it half as well as the best match does.
        const std::size_t seed = std::ranges::max(left, {}, [&](auto i) { return direction(i).dot(sum); });
        std::erase(left, seed);
        const Eigen::VectorXf match = directions.transpose() * direction(seed);
        const auto match_of = [&](std::size_t i) { return match[static_cast<Eigen::Index>(i)]; };
        const float best = match_of(std::ranges::max(left, {}, match_of));
        const auto is_alike = [&](std::size_t i) { return best > 0 && match_of(i) >= best / 2; };
        std::vector<std::size_t> members{seed};
        std::ranges::copy_if(left, std::back_inserter(members), is_alike);
        if (members.size() >= fewest_for_help) {
            std::erase_if(left, is_alike);
            subgroups.push_back(std::move(members));
        }
    }
    return subgroups;
}

}  // namespace nof1::cohort
