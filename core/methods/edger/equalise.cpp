#include "core/methods/edger/equalise.hpp"

#include <algorithm>
#include <cmath>

#include "core/numerics/gamma_match.hpp"
#include "core/numerics/lanes.hpp"

namespace nof1::edger {

double fit_rate(std::span<const double> counts, std::span<const double> sizes, double dispersion) {
    if (std::ranges::all_of(counts, [](double count) { return count <= 1e-10; })) {
        return 0;
    }
    Lanes rates{};
    for (std::size_t j = 0; j < counts.size(); j += 2) {
        rates += load_lanes(counts, j, 0) / load_lanes(sizes, j, 1);
    }
    double rate = lane_sum(rates) / static_cast<double>(counts.size());
    // The score falls and is convex, so Newton's method closes in from below after at most a few steps down.
    for (int i = 0; counts.size() > 1 && i < 200; ++i) {
        Lanes score{};
        Lanes steepness{};
        for (std::size_t j = 0; j < counts.size(); j += 2) {
            const Lanes count = load_lanes(counts, j, 0);
            const Lanes size = load_lanes(sizes, j, 0);
            const Lanes weight = 1 / (1 + dispersion * rate * size);
            score += (count - rate * size) * weight;
            steepness += size * (1 + dispersion * count) * weight * weight;
        }
        const double step = std::max(lane_sum(score) / lane_sum(steepness), -0.75 * rate);
        rate += step;
        if (std::abs(step) < 1e-7 * rate) {
            break;
        }
    }
    return rate;
}

void pseudo_counts(std::span<const double> counts, std::span<const double> sizes, double common, double dispersion,
                   std::span<double> pseudo) {
    const double rate = fit_rate(counts, sizes, dispersion);
    for (std::size_t j = 0; j < counts.size(); ++j) {
        Lanes mean = rate * Lanes{sizes[j], common};  // Where the count is, and where it goes.
        if (std::min(mean[0], mean[1]) < 1e-14) {
            mean += 0.25;
        }
        const Lanes scale = 1 + dispersion * mean;
        const Lanes shape = mean / scale;
        const Lanes variance = mean * scale;
        const double normal = mean[1] + (counts[j] - mean[0]) * std::sqrt(variance[1] / variance[0]);
        pseudo[j] = (normal + scale[1] * match_gamma_quantile(counts[j] / scale[0], shape[0], shape[1])) / 2;
    }
}

}  // namespace nof1::edger
