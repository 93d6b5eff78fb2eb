#pragma once

#include <span>
#include <vector>

namespace nof1::noiseq {

/// One group's mean and variance.
struct MeanVariance {
    double mean = 0;
    double variance = 0;
};

/// Sums of values and of their squares, both taken about some centre.
struct Sums {
    double values = 0;
    double squares = 0;

    void add(const Sums& other) {
        values += other.values;
        squares += other.squares;
    }
    [[nodiscard]] Sums without(const Sums& part) const { return {values - part.values, squares - part.squares}; }
    [[nodiscard]] MeanVariance summary(double centre, double size) const;
};

/// Rows of two groups each, which are compared by NOISeqBio's statistic.
class Differences {
  public:
    /// The variances are divided by the sizes for the log ratio's error, and by the divisors for the difference's.
    struct Sizes {
        double a, b;
        double divisor_a = a, divisor_b = b;
    };

    void add(const MeanVariance& a, const MeanVariance& b, const Sizes& sizes);

    [[nodiscard]] std::span<const double> log2fc() const { return ratio_; }

    /// The mean of the log ratio and the difference, each over its standard error plus the 0.9 quantile of all rows'.
    /// It is not finite for a row when that row and most others have no variance.
    [[nodiscard]] std::vector<double> theta() const;

  private:
    std::vector<double> ratio_, ratio_error_, difference_, difference_error_;
};

}  // namespace nof1::noiseq
