#include "core/numerics/summary.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/numerics/order.hpp"

namespace nof1 {

void drop_missing(std::vector<double>& values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
}

Summary summarise(std::vector<double> values) {
    drop_missing(values);
    if (values.empty()) {
        return {};
    }
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {
        .count = static_cast<std::uint32_t>(values.size()),
        .mean = mean,
        .sd = count > 1 ? std::sqrt(squares / (count - 1)) : missing,
        .min = std::ranges::min(values),
        .q1 = quantile_in_place(values, 0.25),
        .median = median_in_place(values),
        .q3 = quantile_in_place(values, 0.75),
        .max = std::ranges::max(values),
    };
}

}  // namespace nof1
