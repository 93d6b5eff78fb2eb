#include "core/pathways/tails.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/assay/counts.hpp"

namespace nof1 {
namespace {

double log_choose(double n, double k) { return std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1); }

/// The tail from `hits` up, for hits above the expectation, where the terms only fall.
double log_falling_tail(double hits, double drawn, double marked, double all) {
    double sum = 0;
    double k = hits;
    for (double term = 1; term > sum * 1e-17; ++k) {
        sum += term;
        term *= (marked - k) * (drawn - k) / ((k + 1) * (all - marked - drawn + k + 1));
    }
    return log_choose(marked, hits) + log_choose(all - marked, drawn - hits) - log_choose(all, drawn) + std::log(sum);
}

double log_tail(double hits, double drawn, const Urn& urn) {
    const auto [all, marked] = urn;
    if (hits <= std::max(0.0, drawn + marked - all)) {
        return 0;
    }
    if (hits * all > drawn * marked) {
        return std::min(0.0, log_falling_tail(hits, drawn, marked, all));
    }
    // Fewer hits are more misses.
    return std::log1p(-std::exp(log_falling_tail(drawn - hits + 1, drawn, all - marked, all)));
}

/// The chance of each number of hits, found outwards from the likeliest so that nothing overflows.
void hypergeometric_mass(double drawn, const Urn& urn, std::vector<double>& mass) {
    const auto [all, marked] = urn;
    const auto rise = [&](std::size_t hits) {
        const auto k = static_cast<double>(hits);
        return (marked - k) * (drawn - k) / ((k + 1) * (all - marked - drawn + k + 1));
    };
    mass.assign(static_cast<std::size_t>(std::min(drawn, marked)) + 1, 0);
    const auto fewest = static_cast<std::size_t>(std::max(0.0, drawn + marked - all));
    const auto mode = static_cast<std::size_t>((drawn + 1) * (marked + 1) / (all + 2));
    mass[mode] = 1;
    for (std::size_t k = mode; k + 1 < mass.size(); ++k) {
        mass[k + 1] = mass[k] * rise(k);
    }
    for (std::size_t k = mode; k > fewest; --k) {
        mass[k - 1] = mass[k] / rise(k - 1);
    }
    std::ranges::transform(mass, mass.begin(), [sum = total(mass)](double term) { return term / sum; });
}

}  // namespace

const HypergeometricTails::Distribution& HypergeometricTails::distribution(std::size_t urn, std::size_t drawn) {
    auto& known = known_[urn];
    if (known.size() <= drawn) {
        known.resize(drawn + 1);
    }
    if (auto& [mass, at_least] = known[drawn]; mass.empty()) {
        hypergeometric_mass(static_cast<double>(drawn), urns_[urn], mass);
        at_least.resize(mass.size());
        std::partial_sum(mass.rbegin(), mass.rend(), at_least.rbegin());
    }
    return known[drawn];
}

double HypergeometricTails::log_upper(std::size_t hits, std::span<const std::uint32_t> drawn) {
    if (hits == 0 || urns_.size() == 1) {
        return hits == 0 ? 0 : log_tail(static_cast<double>(hits), drawn.front(), urns_.front());
    }
    // The chance of each sum so far that is short of `hits`, and of having reached it.
    std::vector<double> sums(hits);
    double reached = 0;
    sums[0] = 1;
    for (std::size_t u = 0; u < urns_.size(); ++u) {
        if (drawn[u] == 0 || urns_[u].marked == 0) {
            continue;
        }
        const auto& [mass, at_least] = distribution(u, drawn[u]);
        // Downwards, so that each sum is used before it is replaced.
        for (std::size_t sum = hits; sum-- > 0;) {
            reached += hits - sum < at_least.size() ? sums[sum] * at_least[hits - sum] : 0;
            double chance = 0;
            for (std::size_t k = 0; k < std::min(mass.size(), sum + 1); ++k) {
                chance += sums[sum - k] * mass[k];
            }
            sums[sum] = chance;
        }
    }
    return std::min(0.0, std::log(reached));
}

SignedRankTails::SignedRankTails() {
    std::vector<double> mass{1};
    for (std::size_t size = 0; size < limit; ++size) {
        auto& cumulative = cumulative_.emplace_back(mass.size());
        std::partial_sum(mass.begin(), mass.end(), cumulative.begin());
        // The next rank is positive or negative with equal chance.
        std::vector<double> next(mass.size() + size + 1);
        for (std::size_t sum = 0; sum < mass.size(); ++sum) {
            next[sum] += mass[sum] / 2;
            next[sum + size + 1] += mass[sum] / 2;
        }
        mass.swap(next);
    }
}

double SignedRankTails::two_sided(std::size_t size, double excess) const {
    const double smaller_sum = static_cast<double>(size * (size + 1)) / 4 - std::abs(excess);
    return std::min(1.0, 2 * cumulative_[size][static_cast<std::size_t>(smaller_sum)]);
}

}  // namespace nof1
