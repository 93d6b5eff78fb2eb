#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace nof1 {

/// A design matrix whose indicator columns for one factor, such as the subject, are implied and never stored.
struct BlockedDesign {
    std::vector<std::vector<double>> columns;
    /// Each row's level of that factor. Level 0 is the reference, and has no column.
    std::vector<std::uint32_t> blocks;

    [[nodiscard]] std::size_t rows() const { return blocks.size(); }
    [[nodiscard]] std::size_t levels() const;
    [[nodiscard]] std::size_t coefficients() const { return columns.size() + levels() - 1; }

    /// With a further row for each coefficient, the columns' first. Giving those rows a response of 0 and a weight of
    /// λ is a ridge penalty, and their fitted values are the coefficients.
    [[nodiscard]] BlockedDesign with_ridge_rows() const;
};

/// Weighted least squares, by Gram-Schmidt. The indicators are orthogonal already, so the time is linear in the rows
/// however many levels there are.
class LeastSquares {
  public:
    explicit LeastSquares(BlockedDesign design);

    /// A weight of 0 leaves its row out. As in R's `lm.wfit`, a column that those before it explain is dropped.
    void weigh(std::span<const double> weights);

    [[nodiscard]] std::size_t rank() const;
    [[nodiscard]] bool keeps(std::size_t column) const { return squares_[column] > 0; }

    /// Fills in the fitted values, given the responses times their weights, and returns the last column's coefficient.
    double fit(std::span<const double> weighted_responses, std::span<double> fitted);

    /// The last diagonal entry of (XᵀWX)⁻¹.
    [[nodiscard]] double last_variance() const { return 1 / squares_.back(); }

    /// The part of the last column that the others do not explain.
    [[nodiscard]] std::span<const double> last_residual() const { return orthogonal_.back(); }

    /// xᵀ(XᵀWX)⁻¹x for the first rows: a row's leverage, over its weight.
    void fitted_variances(std::span<double> variances) const;

    /// Of XᵀWX, when it has full rank.
    [[nodiscard]] double log_determinant() const;

  private:
    BlockedDesign design_;
    std::vector<double> inverse_block_weights_;    ///< 0 for the reference level, and for one with no weight.
    std::vector<std::vector<double>> orthogonal_;  ///< Each column, less what the indicators and those before explain.
    std::vector<double> squares_;                  ///< Their weighted sums of squares; 0 for one that was dropped.
    std::vector<double> block_sums_;
};

}  // namespace nof1
