#include "core/methods/adaptive/panel.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>

#include "core/assay/normalise.hpp"
#include "core/assay/select.hpp"
#include "core/methods/adaptive/trend.hpp"
#include "core/numerics/order.hpp"

namespace nof1::adaptive {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Genes = std::span<const std::uint32_t>;

// These were chosen on replicated cultures and simulations.
constexpr double least_reads_expressed =
    15;                                 ///< Genes with this mean give the size factors, the factors and the trend.
constexpr double least_reads_seen = 5;  ///< Below this mean, a gene's variance is nearly all sampling.
constexpr Index most_factors = 5;       ///< Each one that is removed can take some real change with it.
constexpr double prior_freedom = 4;     ///< Draws a gene's variance towards the trend, as limma's prior does.

Eigen::Map<const ArrayXd> view(const std::vector<double>& values) {
    return {values.data(), static_cast<Index>(values.size())};
}

std::vector<double> to_vector(const ArrayXd& values) { return {values.begin(), values.end()}; }

double median_over(Genes genes, const ArrayXd& values) { return median(select_genes(to_vector(values), genes)); }

MatrixXd centred_logs(const MatrixXd& counts) {
    MatrixXd logs = (counts.array() + 0.5).log();
    logs.colwise() -= logs.rowwise().mean().eval();
    return logs;
}

/// How the panel's samples differ from their mean, on the log scale.
struct Residuals {
    MatrixXd values;   ///< Genes by samples.
    ArrayXd mean;      ///< Normalised reads.
    ArrayXd variance;  ///< As observed.
    ArrayXd sampling;  ///< The variance that sampling alone would give.
    ArrayXd seen;      ///< 1 where a gene has enough reads to be told from the trend, otherwise 0.
    double freedom;

    Residuals(const Counts& panel, Genes expressed) : freedom(static_cast<double>(panel.size() - 1)) {
        MatrixXd counts(panel.front().size(), panel.size());
        for (Index t = 0; t < counts.cols(); ++t) {
            counts.col(t) = view(panel[t]);
        }
        values = centred_logs(counts);
        double mean_inverse_size = 0;
        for (Index t = 0; t < counts.cols(); ++t) {
            const double size = std::exp(median_over(expressed, values.col(t)));
            counts.col(t) /= size;
            mean_inverse_size += 1 / (size * (freedom + 1));
        }
        values = centred_logs(counts);
        mean = counts.rowwise().mean();
        variance = values.rowwise().squaredNorm() / freedom;
        sampling = mean_inverse_size / (mean + 0.5);
        seen = (mean >= least_reads_seen).cast<double>();
    }
};

/// A constant, then each gene's shrunken loading on the panel's strongest principal components.
MatrixXd loadings(const Residuals& residuals, Genes expressed) {
    const ArrayXd weight = (residuals.sampling + residuals.variance + 0.01).rsqrt();
    const MatrixXd weighted = (residuals.values.array().colwise() * weight)(expressed, Eigen::placeholders::all);
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(weighted.transpose() * weighted);
    const Index factors = std::min<Index>(weighted.cols() - 1, most_factors);
    MatrixXd columns = MatrixXd::Ones(residuals.values.rows(), factors + 1);
    for (Index k = 1; k <= factors; ++k) {
        const ArrayXd loading = residuals.values * solver.eigenvectors().col(weighted.cols() - k);
        const double strength =
            std::max(1e-4, median_over(expressed, loading.square() / median_chi_square - residuals.sampling));
        columns.col(k) = residuals.seen * loading * strength / (strength + residuals.sampling);
    }
    return columns;
}

/// What is left of the log ratios after a robust ridge regression on `columns`.
ArrayXd project_out(const MatrixXd& columns, const Ratios& ratios, double freedom) {
    const Genes genes(ratios.well_measured);
    const MatrixXd x = columns(genes, Eigen::placeholders::all);
    const ArrayXd original = view(ratios.y)(genes);
    const ArrayXd v = view(ratios.v)(genes);
    Eigen::VectorXd slopes = Eigen::VectorXd::Zero(x.cols());
    for (int round = 0; round < 10; ++round) {
        const ArrayXd squares = (original - (x * slopes).array()).square();
        const double centre = std::max(0.002, median(to_vector(squares / median_chi_square - v)));
        // Cauchy weights, which halve at two standard deviations, keep changed genes from steering the fit.
        const ArrayXd weight = 1 / (4 * (v + centre) + squares);
        const MatrixXd weighted = x.array().colwise() * (weight / weight.sum());
        MatrixXd normal = weighted.transpose() * x;
        normal.diagonal().tail(x.cols() - 1).array() += centre * freedom / 80;
        slopes = normal.llt().solve(weighted.transpose() * original.matrix());
    }
    return view(ratios.y) - (columns * slopes).array();
}

}  // namespace

std::optional<NoiseModel> learn_from_panel(const Counts& panel, Ratios& ratios) {
    const auto reads = gene_means(panel);
    const auto expressed = positions_where(reads.size(), [&](auto g) { return reads[g] >= least_reads_expressed; });
    if (expressed.size() < enough_genes) {
        return {};
    }
    const Residuals residuals(panel, expressed);
    const double d = residuals.freedom;
    ratios.y = to_vector(project_out(loadings(residuals, expressed), ratios, d));

    // The cube turns the median of a variance with d degrees of freedom into its mean (Wilson and Hilferty).
    const auto excess = to_vector(residuals.variance / std::pow(1 - 2 / (9 * d), 3) - residuals.sampling);
    const auto x = to_vector((residuals.mean + 0.5).log10());
    const ArrayXd noise = view(Trend(x, excess, expressed).fit(std::vector<double>(x.size(), 1)));
    const ArrayXd relative =
        (residuals.seen > 0)
            .select((prior_freedom + d * residuals.variance / (noise + residuals.sampling)) / (prior_freedom + d), 1);
    ratios.v = to_vector(view(ratios.v) * relative.max(1));
    // The panel explains part of the differences between genes, so `log_sd` is below the default.
    return NoiseModel{.relative = to_vector(relative),
                      .explained = to_vector(2 * panel_headroom * noise),
                      .log_sd = 0.6,
                      .scale = 1.032};
}

}  // namespace nof1::adaptive
