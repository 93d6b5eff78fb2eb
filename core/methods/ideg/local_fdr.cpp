#include "core/methods/ideg/local_fdr.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "core/assay/counts.hpp"
#include "core/methods/ideg/density.hpp"
#include "core/numerics/normal.hpp"
#include "core/numerics/order.hpp"

namespace nof1::ideg {
namespace {

[[noreturn]] void no_null() {
    throw std::runtime_error(
        "iDEG found no bell curve of unchanged genes. It needs many genes, and samples of similar depth or "
        "normalisation.");
}

/// The first five moments, from the zeroth, of `null` between `low` and `high`; the zeroth is left as its mass there.
std::array<double, 5> truncated_moments(const Null& null, double low, double high) {
    const double l = (low - null.centre) / null.sd;
    const double u = (high - null.centre) / null.sd;
    double at_low = normal_density(l);
    double at_high = normal_density(u);
    std::array<double, 5> h{normal_cdf(u) - normal_cdf(l), at_low - at_high};
    for (std::size_t k = 2; k < h.size(); ++k) {
        at_low *= l;
        at_high *= u;
        h[k] = static_cast<double>(k - 1) * h[k - 2] + at_low - at_high;
    }
    // Each pass multiplies by centre + sd · (the standard variate), as Pascal's triangle does.
    std::array<double, 5> moments{h[0]};
    for (std::size_t k = 1; k < h.size(); ++k) {
        for (std::size_t i = 0; i + k < h.size(); ++i) {
            h[i] = null.centre * h[i] + null.sd * h[i + 1];
        }
        moments[k] = h[0] / moments[0];
    }
    return moments;
}

/// Fits a truncated normal to the statistics within `reach` of `middle`, by shortened Newton steps from
/// `null`. The steps and the stopping rule are locfdr's.
Null fit_null(std::span<const double> sorted_z, double middle, double reach, Null null) {
    const double low = middle - reach;
    const double high = middle + reach;
    const std::span inside(std::ranges::lower_bound(sorted_z, low), std::ranges::upper_bound(sorted_z, high));
    const auto size = static_cast<double>(inside.size());
    const double mean = total(inside) / size;
    const double square = std::inner_product(inside.begin(), inside.end(), inside.begin(), 0.0) / size;
    for (int j = 1; j <= 35; ++j) {
        const auto e = truncated_moments(null, low, high);
        const double v11 = e[2] - e[1] * e[1];
        const double v12 = e[3] - e[1] * e[2];
        const double v22 = e[4] - e[2] * e[2];
        const double divisor = (v11 * v22 - v12 * v12) * (1 + 1.0 / (j * j));
        double linear_step = (v22 * (mean - e[1]) - v12 * (square - e[2])) / divisor;
        double square_step = (v11 * (square - e[2]) - v12 * (mean - e[1])) / divisor;
        const double precision = 1 / (null.sd * null.sd);
        if (square_step > precision / 2) {
            linear_step /= 10;
            square_step /= 10;
        }
        const double variance = 1 / (precision - 2 * square_step);
        null = {(null.centre * precision + linear_step) * variance, std::sqrt(variance)};
        if (!std::isfinite(null.centre) || !(null.sd > 0)) {
            no_null();
        }
        if (std::hypot(linear_step, square_step) < 1e-5) {
            break;
        }
    }
    null.share = size / static_cast<double>(sorted_z.size()) / truncated_moments(null, low, high)[0];
    return null;
}

Null empirical_null(std::span<const double> sorted_z, double interquartile_range) {
    // locfdr's half-width of the central interval, in standard deviations. It narrows as the genes grow in number.
    const double breadth = 4.3 * std::exp(-0.26 * std::log10(static_cast<double>(sorted_z.size())));
    const double sd = interquartile_range / (2 * normal_quantile(0.75));
    const Null first = fit_null(sorted_z, quantile_of_sorted(sorted_z, 0.5), breadth * sd, {});
    return fit_null(sorted_z, first.centre, breadth * first.sd, first);
}

Bins rates(const Bins& midpoints, const Bins& fitted, const Null& null) {
    Bins fdr{};
    std::ranges::transform(midpoints, fdr.begin(),
                           [&](double x) { return normal_density((x - null.centre) / null.sd); });
    const double scale = null.share * total(fitted) / total(fdr);
    if (!std::isfinite(scale)) {
        no_null();
    }
    // No gene is called between the outermost bins that are wholly null, or within one standard deviation of the
    // centre.
    double from = null.centre - null.sd;
    double to = null.centre + null.sd;
    for (std::size_t i = 0; i < fdr.size(); ++i) {
        fdr[i] *= scale / fitted[i];
        if (fdr[i] >= 1) {
            from = std::min(from, midpoints[i]);
            to = std::max(to, midpoints[i]);
        }
    }
    for (std::size_t i = 0; i < fdr.size(); ++i) {
        fdr[i] = midpoints[i] >= from && midpoints[i] <= to ? 1 : fdr[i];
    }
    return fdr;
}

}  // namespace

LocalFdr local_fdr(std::span<const double> z) {
    constexpr auto bins = static_cast<double>(Bins{}.size());
    const auto sorted_z = sorted(z);
    // The histogram leaves out the most extreme statistics, which would stretch its bins.
    const double low = quantile_of_sorted(sorted_z, 0.0001);
    const double width = (quantile_of_sorted(sorted_z, 0.9999) - low) / bins;
    if (!(width > 0)) {
        no_null();
    }
    Bins counts{};
    for (const double value : z) {
        counts[static_cast<std::size_t>(std::clamp(std::ceil((value - low) / width - 1e-7), 1.0, bins)) - 1] += 1;
    }
    counts.front() = std::min(counts.front(), 1.0);
    counts.back() = std::min(counts.back(), 1.0);
    Bins midpoints{};
    for (std::size_t i = 0; i < midpoints.size(); ++i) {
        midpoints[i] = low + (static_cast<double>(i) + 0.5) * width;
    }

    const double lower = quantile_of_sorted(sorted_z, 0.25);
    const double upper = quantile_of_sorted(sorted_z, 0.75);
    LocalFdr result{.null = empirical_null(sorted_z, upper - lower),
                    .coarse = std::ranges::count_if(midpoints, [=](double x) { return x > lower && x < upper; }) < 3};
    const Bins fdr = rates(midpoints, smooth_counts(counts), result.null);
    for (const double value : z) {
        const double place = std::clamp((value - midpoints.front()) / width, 0.0, bins - 1);
        const auto left = static_cast<std::size_t>(std::min(place, bins - 2));
        result.fdr.push_back(std::lerp(fdr[left], fdr[left + 1], place - static_cast<double>(left)));
    }
    return result;
}

}  // namespace nof1::ideg
