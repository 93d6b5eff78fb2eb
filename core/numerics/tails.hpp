#pragma once

// Tail probabilities as logarithms, which stay apart where the probabilities themselves underflow.

#include <cstdint>

namespace nof1 {

enum class TailSide : std::uint8_t { lower, upper };

/// The gamma distribution of scale 1. Boost's is slower, and has no logarithm of a tail that underflows.
class Gamma {
  public:
    explicit Gamma(double shape);

    struct Tail {
        double log;    ///< The logarithm of the tail probability.
        double slope;  ///< Its derivative with respect to ln x.
    };
    [[nodiscard]] Tail tail(double x, TailSide side) const;

    /// The point whose tail probability has the given logarithm, to about 1e-11, searching from `guess` if positive.
    [[nodiscard]] double quantile(double log_tail, TailSide side, double guess) const;

  private:
    double shape_;
    double log_peak_;  ///< ln(x^shape e^-x / Γ(shape)) at x = shape.
};

/// ln P[X ≤ x] for X ~ Beta(a, b), where x = part / (part + rest).
/// Boost's `ibeta` is nearly as fast, but underflows to 0 for the strongest genes, which then could not be ranked.
[[nodiscard]] double log_beta_cdf(double part, double rest, double a, double b);

}  // namespace nof1
