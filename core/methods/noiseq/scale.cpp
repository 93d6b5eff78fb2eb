#include "core/methods/noiseq/scale.hpp"

#include <algorithm>

#include "core/assay/normalise.hpp"

namespace nof1::noiseq {
namespace {

std::vector<double> scales(const Counts& counts, Norm norm) {
    std::vector<double> sizes(counts.size(), 1);
    if (norm == Norm::none) {
        return sizes;
    }
    const auto factors = norm == Norm::tmm ? tmm_factors(counts, 0) : sizes;
    std::ranges::transform(counts, sizes.begin(), total);
    const double unit = norm == Norm::tmm ? total(sizes) / static_cast<double>(sizes.size()) : 1e6;
    std::ranges::transform(sizes, factors, sizes.begin(), [unit](double size, double f) { return f * size / unit; });
    return sizes;
}

}  // namespace

Counts normalised(Counts counts, Norm norm, double zero) {
    const auto divisors = scales(counts, norm);
    for (std::size_t j = 0; j < counts.size(); ++j) {
        for (double& count : counts[j]) {
            count = (count > 0 ? count : zero) / divisors[j];
        }
    }
    return counts;
}

}  // namespace nof1::noiseq
