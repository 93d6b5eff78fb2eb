#include "core/methods/limma/linear_fit.hpp"

#include <algorithm>
#include <cmath>

namespace nof1::limma {

LinearFit::LinearFit(const BlockedDesign& design)
    : unweighted_(design),
      weighted_(design),
      ones_(design.rows(), 1),
      observed_(ones_),
      products_(ones_),
      fitted_(ones_),
      tested_(design.columns.size() - 1) {
    unweighted_.weigh(ones_);
}

GeneFit LinearFit::operator()(std::span<const double> values) {
    std::ranges::transform(values, observed_.begin(), [](double value) { return std::isnan(value) ? 0 : 1; });
    return observed_ == ones_ ? solve(unweighted_, values, ones_) : (*this)(values, observed_);
}

GeneFit LinearFit::operator()(std::span<const double> values, std::span<const double> weights) {
    weighted_.weigh(weights);
    return solve(weighted_, values, weights);
}

GeneFit LinearFit::solve(LeastSquares& solver, std::span<const double> values, std::span<const double> weights) {
    std::ranges::transform(values, weights, products_.begin(),
                           [](double value, double weight) { return weight > 0 ? weight * value : 0; });
    const double change = solver.fit(products_, fitted_);
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t j = 0; j < values.size(); ++j) {
        if (weights[j] > 0) {
            count += 1;
            sum += values[j];
            squares += weights[j] * (values[j] - fitted_[j]) * (values[j] - fitted_[j]);
        }
    }
    const double freedom = count - static_cast<double>(solver.rank());
    const bool is_estimable = solver.keeps(tested_);
    return {.change = is_estimable ? change : missing,
            .unscaled_variance = is_estimable ? solver.last_variance() : missing,
            .variance = freedom > 0 ? squares / freedom : 0,
            .freedom = freedom,
            .mean = sum / count};
}

}  // namespace nof1::limma
