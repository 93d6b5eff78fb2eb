#include "core/methods/deseq2/prior.hpp"

#include <algorithm>
#include <array>
#include <boost/math/special_functions/trigamma.hpp>
#include <cmath>
#include <functional>

#include "core/assay/counts.hpp"
#include "core/methods/deseq2/histograms.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/smooth.hpp"

namespace nof1::deseq2 {
namespace {

// The grid of prior variances that DESeq2 tries, from 0 up.
constexpr std::size_t variances = 200;
constexpr double largest_variance = 8;

/// Bins of width 0.5 from -10 to 10.
using Histogram = std::array<double, 40>;

Histogram density(Histogram counts) {
    const double area = std::max(total(counts), 1.0) / 2;
    for (double& count : counts) {
        count /= area;
    }
    return counts;
}

Histogram recorded(std::size_t line) {
    Histogram counts{};
    const auto digits = recorded_histograms.substr(1 + line * (2 * counts.size() + 1));
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
        counts[bin] = (digits[2 * bin] - '0') * 64 + (digits[2 * bin + 1] - '0');
    }
    return density(counts);
}

/// Kullback and Leibler's, with the smallest density added to both so that empty bins count.
double divergence(const Histogram& observed, const Histogram& expected) {
    double least = infinity;
    for (const auto& histogram : {observed, expected}) {
        for (const double value : histogram) {
            least = value > 0 ? std::min(least, value) : least;
        }
    }
    double sum = 0;
    for (std::size_t bin = 0; bin < observed.size(); ++bin) {
        sum += observed[bin] * std::log((observed[bin] + least) / (expected[bin] + least));
    }
    return sum;
}

/// Cleveland's loess with a span of 0.2, at the knots that it chooses for these 200 points.
Spline loess(std::span<const Observation> points) {
    Spline curve;
    const auto add_knot = [&](double x) {
        curve.knots.push_back(fit_locally(points, least_squares, x, bandwidth(points, x, variances / 5)));
    };
    add_knot(-0.005 * largest_variance);
    for (std::size_t quarter = 0; quarter < variances; quarter += 50) {
        for (const std::size_t place : {7, 13, 19, 25, 32, 38, 44, 50}) {
            add_knot(quarter + place < variances ? points[quarter + place - 1].x : 1.005 * largest_variance);
        }
    }
    return curve;
}

/// With few samples the residuals are far from normal, so the variance is the one whose simulation looks most alike.
double match_histograms(std::span<const double> residuals, std::size_t degrees_of_freedom) {
    Histogram counts{};
    for (const double residual : residuals) {
        if (std::abs(residual) < 10) {
            counts[static_cast<std::size_t>(std::ceil(2 * residual) + 19)] += 1;
        }
    }
    const Histogram observed = density(counts);
    std::vector<Observation> misfits(variances);
    for (std::size_t i = 0; i < variances; ++i) {
        misfits[i] = {static_cast<double>(i) * (largest_variance / (variances - 1)),
                      divergence(observed, recorded((degrees_of_freedom - 1) * variances + i))};
    }
    const Spline misfit = loess(misfits);
    std::vector<double> candidates(1000);
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        candidates[i] = static_cast<double>(i) * (largest_variance / 999);
    }
    return std::ranges::min(candidates, {}, std::cref(misfit));
}

}  // namespace

Prior estimate_prior(const std::vector<double>& residuals, std::size_t degrees_of_freedom) {
    const double sd = robust_sd(residuals);
    const double variance = degrees_of_freedom <= 3
                                ? match_histograms(residuals, degrees_of_freedom)
                                : sd * sd - boost::math::trigamma(static_cast<double>(degrees_of_freedom) / 2);
    // DESeq2's floor, so that no gene is shrunk all the way to the trend.
    return {.variance = std::max(variance, 0.25), .residual_sd = sd};
}

}  // namespace nof1::deseq2
