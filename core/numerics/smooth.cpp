#include "core/numerics/smooth.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

[[noreturn]] void undetermined() {
    throw std::runtime_error("Too few genes differ in their counts to fit a trend of variation against count.");
}

/// The normal equations of a weighted quadratic.
class Moments {
  public:
    void add(double x, double weight, double weighted_response) {
        for (double& moment : powers_) {
            moment += weight;
            weight *= x;
        }
        for (double& moment : responses_) {
            moment += weighted_response;
            weighted_response *= x;
        }
    }

    [[nodiscard]] Quadratic solve() const {
        const auto& m = powers_;
        const auto& r = responses_;
        const double xx = m[2] - m[1] * m[1] / m[0];
        const double xq = m[3] - m[1] * m[2] / m[0];
        const double qq = m[4] - m[2] * m[2] / m[0] - xq * xq / xx;
        if (!(xx > 1e-13 * m[2]) || !(qq > 1e-13 * m[4])) {
            undetermined();
        }
        const double xr = r[1] - m[1] * r[0] / m[0];
        const double square = (r[2] - m[2] * r[0] / m[0] - xq * xr / xx) / qq;
        const double linear = (xr - xq * square) / xx;
        return {(r[0] - m[1] * linear - m[2] * square) / m[0], linear, square};
    }

  private:
    std::array<double, 5> powers_{};
    Quadratic responses_{};
};

struct Place {
    Knot knot;
    double reach;
};

/// Appends the knots that the interval needs, and its right end. 0.8 is locfit's `cut`.
void bisect(const Place& left, const Place& right, const auto& fit_at, std::vector<Knot>& knots) {
    if (right.knot.x - left.knot.x > 0.8 * std::min(left.reach, right.reach)) {
        const Place middle = fit_at((left.knot.x + right.knot.x) / 2);
        bisect(left, middle, fit_at, knots);
        bisect(middle, right, fit_at, knots);
    } else {
        knots.push_back(right.knot);
    }
}

}  // namespace

double Spline::operator()(double x) const {
    const auto right = std::ranges::upper_bound(knots, x, {}, &Knot::x);
    if (right == knots.begin() || right == knots.end()) {
        const Knot& end = right == knots.begin() ? knots.front() : knots.back();
        return end.value + (end.slope + bend * (x - end.x)) * (x - end.x);
    }
    const Knot& left = *(right - 1);
    const double width = right->x - left.x;
    const double u = (x - left.x) / width;
    return left.value + (right->value - left.value) * u * u * (3 - 2 * u) +
           width * u * (1 - u) * (left.slope * (1 - u) - right->slope * u);
}

Quadratic least_squares(std::span<const Observation> observations) {
    Moments moments;
    for (const auto& [x, y, weight] : observations) {
        moments.add(x, weight, weight * y);
    }
    return moments.solve();
}

Quadratic gamma_likelihood(std::span<const Observation> observations) {
    double weights = 0;
    double responses = 0;
    for (const auto& [x, y, weight] : observations) {
        weights += weight;
        responses += weight * y;
    }
    Quadratic best{std::log(responses / weights), 0, 0};
    Quadratic step{};
    double highest = -infinity;
    // Newton's method, halving any step that does not climb.
    for (int trial = 0; trial < 200; ++trial) {
        const Quadratic b{best[0] + step[0], best[1] + step[1], best[2] + step[2]};
        Moments moments;
        double likelihood = 0;
        for (const auto& [x, y, weight] : observations) {
            const double log_mean = b[0] + (b[1] + b[2] * x) * x;
            const double ratio = y > 0 ? y * std::exp(-log_mean) : 0;
            likelihood -= weight * (ratio + log_mean);
            moments.add(x, weight * ratio, weight * (ratio - 1));
        }
        if (std::abs(likelihood - highest) < 1e-12 * weights) {
            return b;
        }
        if (likelihood > highest) {
            best = b;
            highest = likelihood;
            step = moments.solve();
        } else {
            step = {step[0] / 2, step[1] / 2, step[2] / 2};
        }
    }
    undetermined();
}

double bandwidth(std::span<const Observation> observations, double x, std::size_t neighbours) {
    std::vector<double> distances(observations.size());
    std::ranges::transform(observations, distances.begin(), [x](const auto& point) { return std::abs(point.x - x); });
    return select_in_place(distances, neighbours - 1);
}

Knot fit_locally(std::span<const Observation> observations, Criterion criterion, double x, double reach) {
    std::vector<Observation> near;
    for (const auto& point : observations) {
        if (const double kernel = tricube((point.x - x) / reach); kernel > 0) {
            near.push_back({point.x - x, point.y, point.weight * kernel});
        }
    }
    const auto fit = criterion(near);
    return {x, fit[0], fit[1]};
}

Spline smooth(std::span<const Observation> observations, Criterion criterion) {
    if (observations.size() < 3) {
        undetermined();
    }
    const auto neighbours = static_cast<std::size_t>(0.7 * static_cast<double>(observations.size()));
    const auto fit_at = [&](double x) {
        const double reach = bandwidth(observations, x, neighbours);
        return Place{fit_locally(observations, criterion, x, reach), reach};
    };
    const auto [lowest, highest] = std::ranges::minmax(observations, {}, &Observation::x);
    const Place first = fit_at(lowest.x);
    Spline curve{.knots = {first.knot}};
    bisect(first, fit_at(highest.x), fit_at, curve.knots);

    std::vector<Observation> centred(observations.begin(), observations.end());
    for (auto& point : centred) {
        point.x -= (lowest.x + highest.x) / 2;
    }
    curve.bend = criterion(centred)[2];
    return curve;
}

}  // namespace nof1
