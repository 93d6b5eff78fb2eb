#pragma once

namespace nof1 {

/// How a whole-number total splits between two negative binomial counts of sizes a and b. The first takes k with a
/// chance proportional to t(k) = tilt^k · Γ(k + a) / k! · Γ(total - k + b) / (total - k)!.
struct CountSplit {
    double total = 0;
    double a = 1;
    double b = 1;
    double log_tilt = 0;

    /// The same split, seen from the second count.
    [[nodiscard]] CountSplit mirrored() const { return {total, b, a, -log_tilt}; }
};

/// ln P[first count ≥ k], to about 1e-8 of that chance. Its cost is bounded whatever the total.
[[nodiscard]] double log_upper_tail(const CountSplit& split, double k);

/// The same for a split with no tilt, which is beta-binomial, and a k not far below the mean. It is summed term by
/// term, to about 1e-11, so it suits tails of a few thousand terms.
[[nodiscard]] double log_beta_binomial_tail(const CountSplit& split, double k);

}  // namespace nof1
