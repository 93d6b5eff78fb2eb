#include "core/numerics/lowess.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

// The cut-offs in this file are R's.

struct Points {
    std::span<const double> x, y, robustness;
};

/// The weighted line through the points within `reach` of the one at `centre`, at that point.
double local_line(const Points& points, std::size_t centre, double reach) {
#pragma clang fp reassociate(on)
    const auto& [xs, ys, robustness] = points;
    const double at = xs[centre];
    const auto first = static_cast<std::size_t>(std::ranges::lower_bound(xs, at - reach) - xs.begin());
    const auto end = static_cast<std::size_t>(std::ranges::upper_bound(xs, at + reach) - xs.begin());
    const double scale = reach > 0 ? 1 / reach : 0;
    double w = 0, wx = 0, wxx = 0, wy = 0, wxy = 0;  // NOLINT(readability-isolate-declaration)
    for (std::size_t i = first; i < end; ++i) {
        const double x = xs[i] - at;
        const double u = std::abs(x) * scale;
        const double rest = u <= 0.001 ? 1 : 1 - u * u * u;
        const double weight = robustness[i] * (u > 0.999 ? 0 : rest * rest * rest);
        w += weight;
        wx += weight * x;
        wxx += weight * x * x;
        wy += weight * ys[i];
        wxy += weight * x * ys[i];
    }
    if (w == 0) {
        return ys[centre];
    }
    const double variance = wxx / w - (wx / w) * (wx / w);
    const bool has_slope = std::sqrt(variance) > 0.001 * (xs.back() - xs.front());
    return wy / w - (has_slope ? wx / w * (wxy / w - wx / w * wy / w) / variance : 0);
}

struct Anchor {
    std::size_t point;
    double reach;
};

std::vector<Anchor> anchors_of(std::span<const double> x, std::size_t neighbours) {
    const double step = 0.01 * (x.back() - x.front());
    const auto past = [&](double value) {
        return static_cast<std::size_t>(std::ranges::upper_bound(x, value) - x.begin());
    };
    std::vector<Anchor> anchors;
    std::size_t left = 0;
    for (std::size_t i = 0; i < x.size(); i = std::max(past(x[i]), past(x[i] + step) - 1)) {
        while (left + neighbours < x.size() && x[i] - x[left] > x[left + neighbours] - x[i]) {
            ++left;
        }
        anchors.push_back({i, std::max(x[i] - x[left], x[left + neighbours - 1] - x[i])});
    }
    return anchors;
}

}  // namespace

double Polyline::operator()(double at) const {
    // `upper_bound`, with no branch for the processor to guess.
    std::size_t next = 0;
    for (std::size_t size = x.size(); size > 1; size -= size / 2) {
        next += size / 2 * static_cast<std::size_t>(x[next + size / 2 - 1] <= at);
    }
    next += static_cast<std::size_t>(x[next] <= at);
    if (next == 0 || next == x.size()) {
        return next == 0 ? y.front() : y.back();
    }
    return y[next - 1] + (y[next] - y[next - 1]) * (at - x[next - 1]) / (x[next] - x[next - 1]);
}

Polyline lowess(std::span<const double> x, std::span<const double> y, std::size_t neighbours) {
    const auto anchors = anchors_of(x, neighbours);
    std::vector<double> robustness(x.size(), 1);
    std::vector<double> residuals(x.size());
    for (int pass = 1;; ++pass) {
        Polyline curve;
        for (const auto& [point, reach] : anchors) {
            curve.x.push_back(x[point]);
            curve.y.push_back(local_line({x, y, robustness}, point, reach));
        }
        std::ranges::transform(x, y, residuals.begin(),
                               [&](double at, double value) { return std::abs(value - curve(at)); });
        const double limit = 6 * median(residuals);
        if (pass == 4 ||
            limit <= 1e-7 * std::reduce(residuals.begin(), residuals.end()) / static_cast<double>(x.size())) {
            return curve;
        }
        std::ranges::transform(residuals, robustness.begin(), [limit](double residual) {
            const double u = residual / limit;
            if (u <= 0.001) {
                return 1.0;
            }
            return u > 0.999 ? 0 : (1 - u * u) * (1 - u * u);
        });
    }
}

}  // namespace nof1
