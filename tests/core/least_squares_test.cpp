#include "core/numerics/least_squares.hpp"

#include <gtest/gtest.h>

#include <Eigen/Cholesky>

#include "tests/core/draws.hpp"

namespace nof1 {
namespace {

using Eigen::Index;

Eigen::MatrixXd dense(const BlockedDesign& design) {
    const auto columns = static_cast<Index>(design.columns.size());
    Eigen::MatrixXd x =
        Eigen::MatrixXd::Zero(static_cast<Index>(design.rows()), static_cast<Index>(design.coefficients()));
    for (Index j = 0; j < x.rows(); ++j) {
        for (Index k = 0; k < columns; ++k) {
            x(j, k) = design.columns[k][j];
        }
        if (design.blocks[j] > 0) {
            x(j, columns + design.blocks[j] - 1) = 1;
        }
    }
    return x;
}

TEST(LeastSquares, GivesWhatTheDenseRidgeRegressionGives) {
    constexpr std::size_t rows = 12;
    constexpr double ridge = 0.01;
    Draws draws(1);
    for (std::uint32_t levels = 1; levels <= 6; ++levels) {
        BlockedDesign design{std::vector(3, std::vector<double>(rows, 1))};
        std::vector<double> weights(rows + levels + 2, ridge);
        std::vector<double> products(weights.size());
        for (std::uint32_t j = 0; j < rows; ++j) {
            design.blocks.push_back(j % levels);
            design.columns[1][j] = draws.between(20, 80);
            design.columns[2][j] = j < rows / 2 ? 0 : 1;
            weights[j] = draws.scale(0.01, 100);
            products[j] = weights[j] * draws.between(-3, 3);
        }
        const Eigen::MatrixXd x = dense(design);
        const Eigen::MatrixXd identity = Eigen::MatrixXd::Identity(x.cols(), x.cols());
        const Eigen::LLT<Eigen::MatrixXd> normal(
            x.transpose() * Eigen::VectorXd::Map(weights.data(), rows).asDiagonal() * x + ridge * identity);
        const Eigen::MatrixXd inverse = normal.solve(identity);
        const Eigen::VectorXd expected = inverse * x.transpose() * Eigen::VectorXd::Map(products.data(), rows);

        LeastSquares solver(design.with_ridge_rows());
        solver.weigh(weights);
        std::vector<double> fitted(weights.size());
        std::vector<double> variances(rows);
        EXPECT_NEAR(solver.fit(products, fitted), expected[2], 1e-9);
        solver.fitted_variances(variances);
        EXPECT_LT((Eigen::VectorXd::Map(fitted.data() + rows, x.cols()) - expected).norm(), 1e-8);
        EXPECT_NEAR(variances[5], x.row(5).dot(inverse * x.row(5).transpose()), 1e-9);
        EXPECT_NEAR(solver.last_variance(), inverse(2, 2), 1e-9);
        EXPECT_NEAR(solver.log_determinant(), 2 * normal.matrixLLT().diagonal().array().log().sum(), 1e-8);
    }
}

}  // namespace
}  // namespace nof1
