#include "core/methods/limma/prior.hpp"

#include <algorithm>
#include <boost/math/special_functions/digamma.hpp>
#include <boost/math/special_functions/trigamma.hpp>
#include <boost/math/tools/roots.hpp>
#include <cmath>
#include <stdexcept>

#include "core/assay/counts.hpp"
#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"

namespace nof1::limma {
namespace {

/// The mean of ln(χ² / its degrees of freedom).
double log_bias(double freedom) { return boost::math::digamma(freedom / 2) - std::log(freedom / 2); }

double inverse_trigamma(double value) {
    const auto excess = [value](double log_x) { return boost::math::trigamma(std::exp(log_x)) - value; };
    const auto is_close = [](double low, double high) { return high - low < 1e-12; };
    return std::exp(boost::math::tools::bisect(excess, -20.0, 100.0, is_close).first);
}

/// At evenly spaced quantiles, and as many as limma takes for this number of genes.
std::vector<double> knots_for(const std::vector<double>& means) {
    auto distinct = sorted(means);
    const auto in_order = distinct;
    distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
    const std::size_t wanted =
        1 + std::ranges::count_if(std::array{3U, 6U, 30U}, [&](auto least) { return means.size() >= least; });
    const std::size_t count = std::min(wanted, distinct.size());
    std::vector<double> knots;
    for (std::size_t i = 0; count > 1 && i < count; ++i) {
        knots.push_back(quantile_of_sorted(in_order, static_cast<double>(i) / static_cast<double>(count - 1)));
    }
    knots.erase(std::ranges::unique(knots).begin(), knots.end());
    return knots;
}

/// A constant, and with two knots or more a natural cubic spline, at every gene's mean.
BlockedDesign spline_basis(std::span<const GeneFit> fits, const std::vector<double>& knots) {
    BlockedDesign basis{{std::vector<double>(fits.size(), 1)}, std::vector<std::uint32_t>(fits.size())};
    const auto add = [&](auto term) {
        auto& column = basis.columns.emplace_back(fits.size());
        std::ranges::transform(fits, column.begin(),
                               [&](const GeneFit& fit) { return std::isnan(fit.mean) ? 0 : term(fit.mean); });
    };
    const auto cubic = [&](double x, double knot) {
        return (std::pow(std::max(x - knot, 0.0), 3) - std::pow(std::max(x - knots.back(), 0.0), 3)) /
               (knots.back() - knot);
    };
    if (knots.size() > 1) {
        add([](double x) { return x; });
    }
    for (std::size_t i = 0; i + 2 < knots.size(); ++i) {
        add([&](double x) { return cubic(x, knots[i]) - cubic(x, knots[knots.size() - 2]); });
    }
    return basis;
}

}  // namespace

Prior estimate_prior(std::span<const GeneFit> fits, bool trend) {
    const auto used = positions_where(fits.size(), [&](auto g) { return fits[g].freedom > 0; });
    if (used.empty()) {
        throw std::runtime_error("No gene has replicates to show its variation.");
    }
    std::vector<double> variances;
    std::vector<double> means;
    for (const auto g : used) {
        variances.push_back(fits[g].variance);
        means.push_back(fits[g].mean);
    }
    if (used.size() == 1) {
        return {0, std::vector(fits.size(), variances.front())};
    }
    // A variance of 0 has no logarithm.
    const double typical = median(variances);
    const double least = 1e-5 * (typical > 0 ? typical : 1);
    std::vector<double> logs(fits.size(), missing);
    double sampling = 0;
    for (std::size_t i = 0; i < used.size(); ++i) {
        variances[i] = std::max(variances[i], least);
        logs[used[i]] = std::log(variances[i]) - log_bias(fits[used[i]].freedom);
        sampling += boost::math::trigamma(fits[used[i]].freedom / 2) / static_cast<double>(used.size());
    }
    const auto knots = trend ? knots_for(means) : std::vector<double>{};
    LinearFit centre(spline_basis(fits, knots));
    const double excess = centre(logs).variance - sampling;

    Prior prior{excess > 0 ? 2 * inverse_trigamma(excess) : infinity, std::vector<double>(fits.size())};
    const double bias = excess > 0 ? log_bias(prior.freedom) : 0;
    std::ranges::transform(centre.fitted(), prior.variances.begin(),
                           [bias](double log) { return std::exp(log + bias); });
    if (!(excess > 0) && knots.size() < 2) {
        std::ranges::fill(prior.variances, total(variances) / static_cast<double>(used.size()));
    }
    return prior;
}

}  // namespace nof1::limma
