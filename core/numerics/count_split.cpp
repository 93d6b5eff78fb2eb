#include "core/numerics/count_split.hpp"

#include <algorithm>
#include <array>
#include <boost/math/quadrature/gauss.hpp>
#include <cmath>

#include "core/numerics/stirling.hpp"

namespace nof1 {
namespace {

/// This close to either end the terms bend too sharply to be integrated.
constexpr int margin = 16;

/// A split's terms, taken upwards.
struct Terms : CountSplit {
    double tilt;

    explicit Terms(const CountSplit& split) : CountSplit(split), tilt(std::exp(split.log_tilt)) {}

    /// t(k + 1) / t(k).
    template <typename Number>
    [[nodiscard]] Number ratio(Number k) const {
        return tilt * (k + a) * (total - k) / ((k + 1) * (total - 1 - k + b));
    }

    /// Where the two counts' means given each other agree. Weighted by k (total - k + b), the terms rise to this
    /// point and fall after it, even for sizes below 1, whose plain terms can rise again at an end.
    [[nodiscard]] double peak() const {
        const double excess = std::expm1(log_tilt);
        const double linear = excess * total - tilt * a - b;
        const double centre = excess * total + tilt * a - b;
        const double root = std::sqrt(centre * centre + 4 * tilt * a * b);
        return linear < 0 ? 2 * tilt * a * total / (root - linear) : (linear + root) / (2 * excess);
    }
};

/// ln t(origin + step) - ln t(origin) for any real step, arranged so that nothing large cancels.
class LogTerms {
  public:
    LogTerms(const CountSplit& split, double origin)
        : place_{origin, split.total - origin},
          size_{split.a, split.b},
          remainder_(lane_sum(stirling_remainder(place_ + size_) - stirling_remainder(place_ + 1))) {
        const Lanes growth = log_quotient(place_ + size_, place_ + 1, size_ - 1);
        slope_ = growth[0] - growth[1] + split.log_tilt;
    }

    [[nodiscard]] double operator()(double step) const {
        const auto& k = lanes::constants;
        const Lanes move{step, -step};
        const Lanes place = place_ + move;
        const Lanes excess = size_ - k.one;
        const Lanes sized = place + size_;
        const Lanes plain = place + k.one;
        const Lanes start = place_ + size_;
        const Lanes value = excess * log_quotient(sized, start, move) +
                            (place + k.half) * log_quotient(sized * (place_ + k.one), start * plain, -excess * move) +
                            stirling_remainder(sized) - stirling_remainder(plain);
        return lane_sum(value) - remainder_ + step * slope_;
    }

  private:
    Lanes place_, size_;  ///< One lane for each count.
    double remainder_;
    double slope_ = 0;
};

/// The sum of t(k) / t(from) over k ≥ from, until the rest is negligible.
double add_terms(const Terms& terms, double from) {
    double term = 1;
    double sum = 1;
    Lanes k{from, from + 1};
    for (; k[1] < terms.total; k += 2) {
        const Lanes ratio = terms.ratio(k);
        const double two_steps = ratio[0] * ratio[1];
        sum += term * (ratio[0] + two_steps);
        term *= two_steps;
        if (term * (terms.total - k[0]) < 1e-11 * sum) {
            return sum;
        }
    }
    return k[0] < terms.total ? sum + term * terms.ratio(k[0]) : sum;
}

/// The sum of t(k) / t(from) over the `count` terms from there, plus the Euler-Maclaurin correction that lets an
/// integral starting half a step after the last of them stand for the later terms.
double lead_in(const Terms& terms, double from, int count) {
    std::array<double, 6> around{};
    double term = 1;
    double sum = 0;
    for (int i = 0; i < count + 3; ++i) {
        sum += i < count ? term : 0;
        around[std::max(i - count + 3, 0)] = term;
        term *= terms.ratio(from + i);
    }
    const double near = around[3] - around[2];
    const double middle = around[4] - around[1];
    const double far = around[5] - around[0];
    return sum + near / 24 - (middle - 3 * near) * (17.0 / 5760) + (far - 5 * middle + 10 * near) * (367.0 / 967680);
}

/// What `add_terms` gives, for a start at or past the peak, by Gauss-Legendre panels in the log odds of the split.
double integrate(const Terms& terms, double from) {
    using Rule = boost::math::quadrature::gauss<double, 20>;
    constexpr double negligible = -22;  // Logarithms of the integrand, against its start.
    constexpr double too_steep = -45;
    constexpr double widest_panel = 6;

    const int count = static_cast<int>(std::max(3.0, margin - from));
    const double below = from + count;
    const double above = terms.total + 1 - below;
    const double span = below + above;
    const LogTerms log_term(terms, from);
    // The step from `from`, and its derivative, when the odds have been multiplied by `odds`.
    const auto position = [&](auto odds) {
        const auto share = below * above / (above + below * odds);
        return std::pair{count - 0.5 + share * (odds - 1), share * share * odds * (span / (below * above))};
    };
    const double stretch = below * above / span;
    const auto drop = [&](double log_odds) {
        const auto [step, derivative] = position(std::exp(log_odds));
        return log_term(step) + std::log(derivative / stretch);
    };

    const double end = std::log((span - margin) / margin * above / below);
    const double slope = std::max(0.0, (1 - terms.ratio(below)) * stretch);
    const double bend =
        (terms.a / (below * (below + terms.a)) + terms.b / (above * (above + terms.b))) * stretch * stretch;
    double width = 60 / (slope + std::sqrt(slope * slope + 60 * bend));
    double sum = lead_in(terms, from, count);
    double start = 0;
    while (start < end) {
        // A panel far wider than the last, or than the curvature suggests, would miss a sharp shoulder at its start.
        const double widest = std::min({widest_panel, 2 * width, end - start});
        width = std::min(width, widest);
        double reached = drop(start + width);
        while (reached > negligible && width < widest) {
            width = std::min(1.4 * width, widest);
            reached = drop(start + width);
        }
        for (int i = 0; i < 50 && reached < too_steep; ++i) {
            width *= 0.8;
            reached = drop(start + width);
        }
        Lanes panel{};
        for (std::size_t i = 0; i < Rule::abscissa().size(); ++i) {
            const double node = Rule::abscissa()[i];
            const auto [step, derivative] = position(exponential(start + width / 2 * Lanes{1 - node, 1 + node}));
            panel += Rule::weights()[i] * derivative * exponential(Lanes{log_term(step[0]), log_term(step[1])});
        }
        sum += lane_sum(panel) * width / 2;
        if (!(reached > negligible)) {
            return sum;
        }
        start = width == end - start ? end : start + width;
    }
    return sum + std::exp(log_term(terms.total - from)) * lead_in(Terms(terms.mirrored()), 0, margin);
}

/// The sum of t(k) / t(from) over k ≥ from, for a start at or past the peak.
double tail_sum(const Terms& terms, double from) {
    constexpr double few_terms = 500;  // Up to about this many terms, adding them is cheaper than integrating.
    const bool ends_soon = terms.total - from < few_terms || terms.ratio(from + few_terms / 2) < 1 - 30 / few_terms;
    return ends_soon ? add_terms(terms, from) : integrate(terms, from);
}

}  // namespace

double log_upper_tail(const CountSplit& split, double k) {
    if (k <= 0) {
        return 0;
    }
    const Terms up(split);
    const Terms down(split.mirrored());
    const double top = std::clamp(std::ceil(up.peak()), 1.0, split.total);
    const double all = tail_sum(up, top) + tail_sum(down, split.total - top + 1) / up.ratio(top - 1);
    const LogTerms log_term(split, top);
    if (k >= top) {
        return log_term(k - top) + std::log(tail_sum(up, k) / all);
    }
    return std::log1p(-std::exp(log_term(k - 1 - top)) * tail_sum(down, split.total - k + 1) / all);
}

double log_beta_binomial_tail(const CountSplit& split, double k) {
    // ln Γ(count + size) - ln Γ(size) - ln count!, for the two counts and then for their total.
    const auto log_ways = [](Lanes count, Lanes size) {
        const Lanes sum = count + size;
        return (size - 0.5) * log_quotient(sum, size, count) + count * log_quotient(sum, count + 1, size - 1) -
               log_quotient(count + 1, both(1)) / 2 + stirling_remainder(sum) - stirling_remainder(size) -
               stirling_remainder(count + 1) + (1 - log_root_two_pi);
    };
    return lane_sum(log_ways(Lanes{k, split.total - k}, Lanes{split.a, split.b})) -
           log_ways(both(split.total), both(split.a + split.b))[0] + std::log(add_terms(Terms(split), k));
}

}  // namespace nof1
