#include "core/pathways/tails.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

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

}  // namespace

double log_hypergeometric_tail(double hits, double drawn, double marked, double all) {
    if (hits <= std::max(0.0, drawn + marked - all)) {
        return 0;
    }
    if (hits * all > drawn * marked) {
        return std::min(0.0, log_falling_tail(hits, drawn, marked, all));
    }
    // Fewer hits are more misses.
    return std::log1p(-std::exp(log_falling_tail(drawn - hits + 1, drawn, all - marked, all)));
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
