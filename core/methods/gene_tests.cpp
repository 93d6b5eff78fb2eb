#include "core/methods/gene_tests.hpp"

#include <algorithm>
#include <cmath>

#include "core/numerics/order.hpp"

namespace nof1 {

void set_p_values(GeneTests& tests, std::span<const double> log_p, Adjustment adjustment) {
    tests.p.resize(log_p.size());
    std::ranges::transform(log_p, tests.p.begin(), [](double value) { return std::exp(value); });
    const auto order = ascending_order(log_p);
    tests.fdr = adjust_in_order(tests.p, order, adjustment);
    tests.rank = mean_ranks_in_order(log_p, order);
}

}  // namespace nof1
