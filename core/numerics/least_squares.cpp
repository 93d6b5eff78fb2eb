#include "core/numerics/least_squares.hpp"

#include <algorithm>
#include <utility>

#include "core/numerics/log_product.hpp"

namespace nof1 {
namespace {

double weighted_dot(std::span<const double> weights, const double* a, const double* b) {
#pragma clang fp reassociate(on)
    double sum = 0;
    for (std::size_t j = 0; j < weights.size(); ++j) {
        sum += weights[j] * a[j] * b[j];
    }
    return sum;
}

double dot(std::span<const double> a, const double* b) {
#pragma clang fp reassociate(on)
    double sum = 0;
    for (std::size_t j = 0; j < a.size(); ++j) {
        sum += a[j] * b[j];
    }
    return sum;
}

void add_multiple(std::span<double> sum, double factor, const double* term) {
    for (std::size_t j = 0; j < sum.size(); ++j) {
        sum[j] += factor * term[j];
    }
}

}  // namespace

std::size_t BlockedDesign::levels() const { return blocks.empty() ? 1 : std::ranges::max(blocks) + 1; }

BlockedDesign BlockedDesign::with_ridge_rows() const {
    BlockedDesign longer = *this;
    for (std::size_t k = 0; k < columns.size(); ++k) {
        longer.columns[k].resize(rows() + coefficients());
        longer.columns[k][rows() + k] = 1;
        longer.blocks.push_back(0);
    }
    for (std::uint32_t level = 1, end = levels(); level < end; ++level) {
        longer.blocks.push_back(level);
    }
    return longer;
}

LeastSquares::LeastSquares(BlockedDesign design)
    : design_(std::move(design)),
      inverse_block_weights_(design_.levels()),
      orthogonal_(design_.columns),
      squares_(design_.columns.size()),
      block_sums_(design_.levels()) {}

void LeastSquares::weigh(std::span<const double> weights) {
    const auto& blocks = design_.blocks;
    std::ranges::fill(block_sums_, 0);
    for (std::size_t j = 0; j < blocks.size(); ++j) {
        block_sums_[blocks[j]] += weights[j];
    }
    for (std::size_t level = 1; level < block_sums_.size(); ++level) {
        inverse_block_weights_[level] = block_sums_[level] > 0 ? 1 / block_sums_[level] : 0;
    }
    for (std::size_t k = 0; k < orthogonal_.size(); ++k) {
        const auto& column = design_.columns[k];
        auto& rest = orthogonal_[k];
        std::ranges::fill(block_sums_, 0);
        for (std::size_t j = 0; j < blocks.size(); ++j) {
            block_sums_[blocks[j]] += weights[j] * column[j];
        }
        for (std::size_t j = 0; j < blocks.size(); ++j) {
            rest[j] = column[j] - block_sums_[blocks[j]] * inverse_block_weights_[blocks[j]];
        }
        for (std::size_t l = 0; l < k; ++l) {
            if (keeps(l)) {
                const double* earlier = orthogonal_[l].data();
                add_multiple(rest, -weighted_dot(weights, rest.data(), earlier) / squares_[l], earlier);
            }
        }
        const double squares = weighted_dot(weights, rest.data(), rest.data());
        // R drops a column when under 1e-7 of its length is left.
        squares_[k] = squares > 1e-14 * weighted_dot(weights, column.data(), column.data()) ? squares : 0;
    }
}

std::size_t LeastSquares::rank() const {
    const auto is_kept = [](double value) { return value > 0; };
    return static_cast<std::size_t>(std::ranges::count_if(squares_, is_kept) +
                                    std::ranges::count_if(inverse_block_weights_, is_kept));
}

double LeastSquares::fit(std::span<const double> weighted_responses, std::span<double> fitted) {
    const auto& blocks = design_.blocks;
    std::ranges::fill(block_sums_, 0);
    for (std::size_t j = 0; j < blocks.size(); ++j) {
        block_sums_[blocks[j]] += weighted_responses[j];
    }
    for (std::size_t j = 0; j < blocks.size(); ++j) {
        fitted[j] = block_sums_[blocks[j]] * inverse_block_weights_[blocks[j]];
    }
    double coefficient = 0;
    for (std::size_t k = 0; k < orthogonal_.size(); ++k) {
        coefficient = keeps(k) ? dot(weighted_responses, orthogonal_[k].data()) / squares_[k] : 0;
        add_multiple(fitted, coefficient, orthogonal_[k].data());
    }
    return coefficient;
}

void LeastSquares::fitted_variances(std::span<double> variances) const {
    for (std::size_t j = 0; j < variances.size(); ++j) {
        variances[j] = inverse_block_weights_[design_.blocks[j]];
    }
    for (std::size_t k = 0; k < orthogonal_.size(); ++k) {
        const double inverse = keeps(k) ? 1 / squares_[k] : 0;
        const double* column = orthogonal_[k].data();
        for (std::size_t j = 0; j < variances.size(); ++j) {
            variances[j] += column[j] * column[j] * inverse;
        }
    }
}

double LeastSquares::log_determinant() const {
    LogProduct inverse;
    for (const double weight : std::span(inverse_block_weights_).subspan(1)) {
        inverse.times(weight);
    }
    for (const double squares : squares_) {
        inverse.times(1 / squares);
    }
    return -inverse.log();
}

}  // namespace nof1
