#include "core/methods/gene_tests.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"

namespace nof1 {

void set_p_values(GeneTests& tests, std::span<const double> log_p, Adjustment adjustment) {
    tests.p.resize(log_p.size());
    std::ranges::transform(log_p, tests.p.begin(), [](double value) { return std::exp(value); });
    const auto order = ascending_order(log_p);
    tests.fdr = adjust_in_order(tests.p, order, adjustment);
    tests.rank = mean_ranks_in_order(log_p, order);
}

Reason why_untested(double baseline, double cases) {
    if (std::isnan(baseline) != std::isnan(cases)) {
        return Reason::one_sided;
    }
    return std::isnan(baseline) ? Reason::unmeasured : Reason::undefined;
}

GeneTests among_all(const GeneTests& tests, std::span<const std::uint32_t> tested, std::span<const double> baseline,
                    std::span<const double> cases) {
    const std::size_t size = baseline.size();
    GeneTests all{expand_genes(size, tested, tests.log2fc), expand_genes(size, tested, tests.p),
                  expand_genes(size, tested, tests.fdr), mean_ranks(expand_genes(size, tested, tests.rank))};
    for (std::size_t g = 0; g < size; ++g) {
        all.reason.push_back(std::isnan(all.p[g]) ? why_untested(baseline[g], cases[g]) : Reason::none);
    }
    return all;
}

std::vector<std::uint32_t> on_both_sides(std::span<const double> baseline, std::span<const double> cases) {
    auto features = positions_where(baseline.size(), [&](auto g) { return !std::isnan(baseline[g] + cases[g]); });
    if (features.size() < 2) {
        throw std::runtime_error("Fewer than two features were measured on both sides.");
    }
    return features;
}

}  // namespace nof1
