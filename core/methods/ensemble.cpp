#include "core/methods/ensemble.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/numerics/order.hpp"

namespace nof1::ensemble {

GeneTests combine(std::span<const std::span<const double>> member_fdr, std::span<const double> log2fc) {
    const std::size_t genes = log2fc.size();
    if (member_fdr.empty() || std::ranges::any_of(member_fdr, [genes](auto fdr) { return fdr.size() != genes; })) {
        throw std::invalid_argument("The ensemble needs its members' results on the same genes.");
    }
    std::vector<double> mean(genes);
    for (const auto fdr : member_fdr) {
        std::ranges::transform(mean, fdr, mean.begin(),
                               [](double sum, double value) { return sum + (std::isnan(value) ? 1 : value); });
    }
    for (double& value : mean) {
        value /= static_cast<double>(member_fdr.size());
    }
    std::vector<double> tie_break(genes);
    std::ranges::transform(log2fc, tie_break.begin(), [](double change) { return -std::abs(change); });
    return {.log2fc = {log2fc.begin(), log2fc.end()},
            .p = mean,
            .fdr = mean,
            .rank = mean_ranks(mean, tie_break),
            .reason = std::vector(genes, Reason::none)};
}

}  // namespace nof1::ensemble
