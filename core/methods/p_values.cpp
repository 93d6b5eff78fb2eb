#include "core/methods/p_values.hpp"

#include <algorithm>
#include <cmath>

#include "core/numerics/order.hpp"

namespace nof1 {

void set_p_values(MethodResult& result, std::span<const double> log_p, Adjustment adjustment) {
    result.p.resize(log_p.size());
    std::ranges::transform(log_p, result.p.begin(), [](double value) { return std::exp(value); });
    result.fdr = adjust(result.p, adjustment);
    result.rank = mean_ranks(log_p);
}

}  // namespace nof1
