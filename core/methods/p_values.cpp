#include "core/methods/p_values.hpp"

#include <algorithm>
#include <cmath>

#include "core/numerics/order.hpp"

namespace nof1 {

void set_p_values(MethodResult& result, std::span<const double> log_p, Adjustment adjustment) {
    result.p.resize(log_p.size());
    std::ranges::transform(log_p, result.p.begin(), [](double value) { return std::exp(value); });
    const auto order = ascending_order(log_p);
    result.fdr = adjust_in_order(result.p, order, adjustment);
    result.rank = mean_ranks_in_order(log_p, order);
}

}  // namespace nof1
