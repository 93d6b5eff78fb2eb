#include "core/assay/checks/overview.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/numerics/order.hpp"
#include "core/numerics/random.hpp"

namespace nof1::checks {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::MatrixXf;
using Eigen::VectorXd;

/// An orthonormal basis of the Krylov space of XᵀX (Lanczos), which holds its leading eigenvectors long before it is
/// complete, and XᵀX times that basis.
std::pair<MatrixXd, MatrixXd> krylov_space(const MatrixXf& x) {
    constexpr Index most_steps = 60;  // Ample for two components.
    MatrixXd basis(x.cols(), std::min(x.cols(), most_steps));
    MatrixXd images(basis.rows(), basis.cols());
    Random random(1);
    VectorXd next = VectorXd::NullaryExpr(x.cols(), [&] { return random.normal(); });
    for (Index k = 0; k < basis.cols(); ++k) {
        const double length = next.norm();
        // The second pass removes what rounding left after the first.
        for (int pass = 0; pass < 2; ++pass) {
            next -= basis.leftCols(k) * (basis.leftCols(k).transpose() * next);
        }
        if (next.norm() <= length * 1e-9) {
            return {basis.leftCols(k), images.leftCols(k)};
        }
        basis.col(k) = next.normalized();
        const Eigen::VectorXf by_gene = x * basis.col(k).cast<float>();
        next = images.col(k) = (x.transpose() * by_gene).cast<double>();
    }
    return {basis, images};
}

}  // namespace

LogProfiles log_profiles(std::span<const SampleProfile> profiles) {
    MatrixXf counts(profiles.front().counts.size(), profiles.size());
    Eigen::ArrayXf reference = Eigen::ArrayXf::Zero(counts.rows());
    for (Index j = 0; j < counts.cols(); ++j) {
        std::ranges::copy(profiles[j].counts, counts.col(j).begin());
        reference += counts.col(j).array() / std::max(counts.col(j).sum(), 1e-20F);
    }
    // The median ratio to the mean profile, or the ratio of the totals for a sample that is mostly zeros.
    std::vector<double> sizes;
    for (const auto& sample : counts.colwise()) {
        const Eigen::ArrayXf ratios = sample.array() / reference.max(1e-20F);
        const double middle = median({ratios.begin(), ratios.end()});
        const double sum = sample.sum();
        sizes.push_back(middle > 0 ? middle : std::max(sum, 1e-9) / static_cast<double>(counts.cols()));
    }
    LogProfiles logs{.sizes = (Eigen::ArrayXd::Map(sizes.data(), counts.cols()) / median(sizes)).cast<float>()};
    counts = ((counts.array().rowwise() / logs.sizes.transpose()) + pseudo_count).log();
    logs.values = std::move(counts);
    return logs;
}

std::vector<float> correlations(MatrixXf logs) {
    const Index n = logs.cols();
    for (auto sample : logs.colwise()) {
        sample.array() -= sample.sum() / static_cast<float>(sample.size());
        const float length = sample.norm();
        sample *= length > 0.01F ? 1 / length : 0;  // A shorter sample is flat, but for rounding.
    }
    std::vector<float> values(static_cast<std::size_t>(n * n));
    Eigen::Map<MatrixXf> matrix(values.data(), n, n);
    constexpr Index strip = 128;  // Strips of the lower triangle save half of the work.
    for (Index j = 0; j < n; j += strip) {
        const Index width = std::min(strip, n - j);
        matrix.block(j, j, n - j, width).noalias() = logs.rightCols(n - j).transpose() * logs.middleCols(j, width);
    }
    for (Index j = 0; j < n; ++j) {
        matrix(j, j) = 1;
        for (Index i = j + 1; i < n; ++i) {
            matrix(j, i) = matrix(i, j) = std::clamp(matrix(i, j), -1.0F, 1.0F);
        }
    }
    return values;
}

void add_components(MatrixXf logs, SampleChecks& result) {
    logs.colwise() -= logs.rowwise().mean().eval();
    const double variance = logs.cast<double>().squaredNorm();
    const auto [basis, images] = krylov_space(logs);
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(basis.transpose() * images);
    Index k = basis.cols();
    for (auto* scores : {&result.pc1, &result.pc2}) {
        --k;
        // A smaller variance than this is only the rounding error of single precision.
        const bool exists = k >= 0 && solver.eigenvalues()[k] > 1e-6 * std::max(variance, 1.0);
        VectorXd direction = VectorXd::Zero(logs.cols());
        if (exists) {
            direction = basis * solver.eigenvectors().col(k) * std::sqrt(solver.eigenvalues()[k]) * std::numbers::log2e;
            direction *= direction.maxCoeff() >= -direction.minCoeff() ? 1 : -1;
        }
        scores->assign(direction.begin(), direction.end());
        result.explained.push_back(exists ? std::min(1.0, solver.eigenvalues()[k] / variance) : 0);
    }
}

}  // namespace nof1::checks
