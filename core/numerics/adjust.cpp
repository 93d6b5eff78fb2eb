#include "core/numerics/adjust.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1 {

std::vector<double> adjust(std::span<const double> p, Adjustment adjustment) {
    return adjust_in_order(p, ascending_order(p), adjustment);
}

std::vector<double> adjust_in_order(std::span<const double> p, std::span<const std::uint32_t> order,
                                    Adjustment adjustment) {
    const auto tests =
        static_cast<std::size_t>(std::ranges::count_if(p, [](double value) { return !std::isnan(value); }));
    double penalty = 1;
    for (std::size_t k = 2; adjustment == Adjustment::by && k <= tests; ++k) {
        penalty += 1 / static_cast<double>(k);
    }
    std::vector<double> adjusted(p.size(), missing);
    double lowest = 1;
    for (std::size_t k = tests; k > 0; --k) {
        lowest = std::min(lowest, penalty * static_cast<double>(tests) / static_cast<double>(k) * p[order[k - 1]]);
        adjusted[order[k - 1]] = lowest;
    }
    return adjusted;
}

std::vector<double> adjust_within(std::span<const double> p, std::span<const std::uint8_t> family,
                                  Adjustment adjustment) {
    if (family.empty()) {
        return adjust(p, adjustment);
    }
    if (family.size() != p.size()) {
        throw std::invalid_argument("Each test needs its family.");
    }
    std::vector<double> adjusted(p.size());
    std::vector<double> own(p.size());
    for (int one = std::ranges::max(family); one >= 0; --one) {
        std::ranges::transform(p, family, own.begin(),
                               [one](double value, int of) { return of == one ? value : missing; });
        own = adjust(own, adjustment);
        for (std::size_t i = 0; i < p.size(); ++i) {
            adjusted[i] = std::cmp_equal(family[i], one) ? own[i] : adjusted[i];
        }
    }
    return adjusted;
}

std::vector<double> q_values(std::span<const double> lfsr) {
    const auto order = ascending_order(lfsr);
    std::vector<double> q(lfsr.size());
    double sum = 0;
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        while (end < order.size() && tied(lfsr[order[end]], lfsr[order[first]])) {
            sum += lfsr[order[end++]];
        }
        for (std::size_t i = first; i < end; ++i) {
            q[order[i]] = sum / static_cast<double>(end);
        }
    }
    return q;
}

}  // namespace nof1
