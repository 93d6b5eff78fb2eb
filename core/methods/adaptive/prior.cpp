#include "core/methods/adaptive/prior.hpp"

#include <algorithm>
#include <vector>

#include "core/assay/counts.hpp"

namespace nof1::adaptive {
namespace {

struct Place {
    std::size_t knot;  ///< The one below.
    double fraction;   ///< How far it is to the next.
};

Place locate(double x) {
    const double position = std::clamp(x, 1.0, 4.0) - 1;
    const auto knot = std::min<std::size_t>(static_cast<std::size_t>(position), 2);
    return {knot, position - static_cast<double>(knot)};
}

/// The genes between two knots, by column so that the loop over them vectorises.
struct Interval {
    std::vector<double> fractions, repeats;
    std::array<std::vector<double>, effect_kinds> likelihoods;
};

/// The E step: for the knot at each end, the sum of the genes' likelihoods over their marginal likelihoods, weighted
/// by their closeness to that knot.
std::array<ByEffect, 2> support(const Interval& interval, const ByEffect low, const ByEffect high) {
#pragma clang fp reassociate(on)
    ByEffect whole{};
    ByEffect upper{};
    for (std::size_t g = 0; g < interval.fractions.size(); ++g) {
        const double fraction = interval.fractions[g];
        double marginal = 0;
#pragma unroll
        for (std::size_t j = 0; j < effect_kinds; ++j) {
            marginal += (low[j] + fraction * (high[j] - low[j])) * interval.likelihoods[j][g];
        }
        const double inverse = interval.repeats[g] / marginal;
#pragma unroll
        for (std::size_t j = 0; j < effect_kinds; ++j) {
            const double share = interval.likelihoods[j][g] * inverse;
            whole[j] += share;
            upper[j] += share * fraction;
        }
    }
    for (std::size_t j = 0; j < effect_kinds; ++j) {
        whole[j] -= upper[j];
    }
    return {whole, upper};
}

}  // namespace

Prior::Prior(std::span<const double> x, std::span<const double> repeats, std::span<const ByEffect> likelihoods) {
    // Ten unchanged genes are added at each knot, so that a knot with few genes favours no effect.
    constexpr ByEffect pseudo_genes{10, 0.01, 0.01, 0.01, 0.01};
    std::array<Interval, 3> intervals;
    for (std::size_t g = 0; g < x.size(); ++g) {
        const auto [knot, fraction] = locate(x[g]);
        intervals[knot].fractions.push_back(fraction);
        intervals[knot].repeats.push_back(repeats[g]);
        for (std::size_t j = 0; j < effect_kinds; ++j) {
            intervals[knot].likelihoods[j].push_back(likelihoods[g][j]);
        }
    }
    knots_.fill({0.9, 0.025, 0.025, 0.025, 0.025});
    for (int step = 0; step < 30; ++step) {
        std::array<ByEffect, 4> genes{pseudo_genes, pseudo_genes, pseudo_genes, pseudo_genes};
        for (std::size_t l = 0; l < intervals.size(); ++l) {
            const auto [low, high] = support(intervals[l], knots_[l], knots_[l + 1]);
            for (std::size_t j = 0; j < effect_kinds; ++j) {
                genes[l][j] += knots_[l][j] * low[j];
                genes[l + 1][j] += knots_[l + 1][j] * high[j];
            }
        }
        for (std::size_t l = 0; l < knots_.size(); ++l) {
            std::ranges::transform(genes[l], knots_[l].begin(), [sum = total(genes[l])](double n) { return n / sum; });
        }
    }
}

ByEffect Prior::at(double x) const {
    const auto [knot, fraction] = locate(x);
    ByEffect shares;
    for (std::size_t j = 0; j < effect_kinds; ++j) {
        shares[j] = knots_[knot][j] + fraction * (knots_[knot + 1][j] - knots_[knot][j]);
    }
    return shares;
}

}  // namespace nof1::adaptive
