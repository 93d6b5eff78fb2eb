#include "core/numerics/tails.hpp"

#include <algorithm>
#include <cmath>

#include "core/numerics/stirling.hpp"

namespace nof1 {
namespace {

constexpr double precision = 1e-14;  ///< A little above rounding error, so that every loop ends.

/// A continued fraction b0 + a1 / (b1 + a2 / (b2 + ...)), by the recurrence for its convergents.
class Fraction {
  public:
    explicit Fraction(double first) : current_{first, 1} {}

    void add(double a, double b) {
        const Lanes next = b * current_ + a * previous_;
        previous_ = current_;
        current_ = next;
        if (const double size = std::abs(current_[1]); size > 1e100 || (size < 1e-100 && size > 0)) {
            previous_ /= size;
            current_ /= size;
        }
    }

    [[nodiscard]] bool settled() const {
        const double cross = current_[0] * previous_[1];
        return !(std::abs(cross - previous_[0] * current_[1]) > precision * std::abs(cross));
    }

    [[nodiscard]] double value() const { return current_[0] / current_[1]; }

  private:
    Lanes current_;
    Lanes previous_{1, 0};
};

/// The lower tail over x^shape e^-x / Γ(shape).
double gamma_lower_series(double shape, double x) {
    Lanes divisor{shape + 1, shape + 2};
    double term = 1;
    double sum = 1;
    while (term > precision * sum) {
        const Lanes ratio = x / divisor;
        sum += term * (ratio[0] + ratio[0] * ratio[1]);
        term *= ratio[0] * ratio[1];
        divisor += 2;
    }
    return sum / shape;
}

/// The upper tail over the same, by Legendre's continued fraction.
double gamma_upper_fraction(double shape, double x) {
    Fraction fraction(x + 1 - shape);
    for (int step = 1; step == 1 || !fraction.settled(); ++step) {
        const double i = step;
        fraction.add(i * (shape - i), x + 1 - shape + 2 * i);
    }
    return 1 / fraction.value();
}

}  // namespace

Gamma::Gamma(double shape)
    : shape_(shape), log_peak_(std::log(shape) / 2 - log_root_two_pi - stirling_remainder(shape)) {}

Gamma::Tail Gamma::tail(double x, TailSide side) const {
    const double log_kernel = log_peak_ + shape_ * std::log(x / shape_) - (x - shape_);
    // Each of the two expansions converges quickly on its own side of this point.
    const TailSide summed = x < shape_ + 6 ? TailSide::lower : TailSide::upper;
    const double sum = summed == TailSide::lower ? gamma_lower_series(shape_, x) : gamma_upper_fraction(shape_, x);
    const double sign = side == TailSide::lower ? 1 : -1;
    if (side == summed) {
        return {log_kernel + std::log(sum), sign / sum};
    }
    const double kernel = std::exp(log_kernel);
    const double rest = std::max(1 - kernel * sum, 1e-16);
    return {std::log(rest), sign * kernel / rest};
}

double Gamma::quantile(double log_tail, TailSide side, double guess) const {
    constexpr double negligible = 1e-100;
    double x = guess;
    if (!(x > 0)) {
        // Near zero the lower tail is x^shape / Γ(shape + 1).
        const double log_lower = side == TailSide::lower ? log_tail : std::log(-std::expm1(log_tail));
        x = std::exp((log_lower + std::lgamma(shape_ + 1)) / shape_);
    }
    // Halley's method in ln x, in which both log tails are concave.
    for (int i = 0; i < 200 && x > negligible; ++i) {
        const auto [log, slope] = tail(x, side);
        const double newton = (log_tail - log) / slope;
        const double bend = shape_ - x - slope;
        const double step = std::clamp(newton / std::clamp(1 + newton * bend / 2, 0.5, 2.0), -20.0, 2.0);
        x *= std::exp(step);
        if (step * step * (1 + shape_) < 1e-7) {
            break;
        }
    }
    return x > negligible ? x : 0;
}

double log_beta_cdf(double part, double rest, double a, double b) {
    const double whole = part + rest;
    const bool flipped = part * (b + 1) > rest * (a + 1);
    if (flipped) {
        std::swap(part, rest);
        std::swap(a, b);
    }
    const double x = part / whole;
    Fraction fraction(1);
    for (int step = 0; step == 0 || !fraction.settled(); ++step) {
        const double m = step;
        const double n = a + 2 * m;
        const Lanes terms = x * Lanes{-(a + m) * (a + b + m), (m + 1) * (b - m - 1)} / (Lanes{n, n + 2} * both(n + 1));
        fraction.add(terms[0], 1);
        fraction.add(terms[1], 1);
    }
    const Lanes shapes{a, b};
    const double log_cdf =
        lane_sum(shapes * log_quotient(Lanes{part, rest} * (a + b), shapes * whole) - stirling_remainder(shapes)) +
        stirling_remainder(a + b) - log_root_two_pi + std::log(std::sqrt(b / (a * (a + b))) / fraction.value());
    return flipped ? std::log1p(-std::exp(log_cdf)) : log_cdf;
}

}  // namespace nof1
