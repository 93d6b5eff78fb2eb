#include "core/methods/outliers.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <utility>

#include "core/assay/select.hpp"
#include "core/methods/limma/prior.hpp"
#include "core/methods/outliers/table.hpp"
#include "core/numerics/adjust.hpp"
#include "core/numerics/normal.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/sign.hpp"
#include "core/numerics/student.hpp"

namespace nof1::outliers {
namespace {

using Eigen::ArrayXf;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::MatrixXf;
using Members = std::vector<std::uint32_t>;

constexpr std::size_t most_factors = 30;
/// Beyond this many references they are left out in batches, so that the time grows with their number and not its
/// square.
constexpr std::size_t most_fits = 100;
constexpr std::size_t batches = 20;

std::size_t factors_for(std::size_t references) { return std::min(references / 4, most_factors); }

/// The factors of some references, and what they leave of each gene.
class Factors {
  public:
    Factors(const Table& table, const MatrixXd& gram, Members members, std::size_t references)
        : table_(table), members_(std::move(members)) {
        const auto n = static_cast<Index>(members_.size());
        const auto q = static_cast<Index>(factors_for(members_.size()));
        MatrixXd own = gram(members_, members_);
        own.rowwise() -= own.colwise().mean().eval();
        own.colwise() -= own.rowwise().mean().eval();
        const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(own);
        MatrixXf centred = table.scaled(Eigen::placeholders::all, members_);
        centre_ = centred.rowwise().mean();
        centred.colwise() -= centre_.matrix();
        loadings_ = centred * solver.eigenvectors().rightCols(q).cast<float>();
        const ArrayXf squares = centred.rowwise().squaredNorm();
        const ArrayXf left = (squares - loadings_.rowwise().squaredNorm().array()).max(0);
        loadings_ *= solver.eigenvalues().tail(q).cwiseMax(1e-6).cwiseSqrt().cwiseInverse().cast<float>().asDiagonal();

        const ArrayXf present = table.present * (static_cast<float>(n) / static_cast<float>(references));
        range_sd_ = table.sd * (squares / (present - 1)).sqrt();
        fits_.resize(table.genes.size());
        for (Index g = 0; g < left.size(); ++g) {
            const double freedom = std::max<double>(std::round(present[g]) - 1 - static_cast<double>(q), 1);
            fits_[g] = {
                .variance = left[g] * table.sd[g] * table.sd[g] / freedom, .freedom = freedom, .mean = table.mean[g]};
        }
        prior_ = limma::estimate_prior(fits_, true);
        for (const auto j : members_) {
            inverse_size_ += 1 / table.sizes[j] / static_cast<double>(n);
        }
    }

    /// Over the table's genes.
    [[nodiscard]] GeneResults test(Index sample, bool with_all) const;

  private:
    /// A shallower library than the references' has more sampling noise than they show.
    [[nodiscard]] double extra_sampling(Index sample, double expected_log) const {
        const double excess = table_.are_counts ? std::max(1 / table_.sizes[sample] - inverse_size_, 0.0) : 0;
        return excess > 0 ? excess * std::exp2(-expected_log) * std::numbers::log2e * std::numbers::log2e : 0;
    }

    [[nodiscard]] double percentile(Index gene, Index sample) const {
        double below = 0;
        double seen = 0;
        for (const auto j : members_) {
            if (const float value = table_.logs(gene, j); !std::isnan(value)) {
                below += (1 + sign(table_.logs(gene, sample) - value)) / 2.0;
                ++seen;
            }
        }
        return 100 * below / seen;
    }

    const Table& table_;
    Members members_;
    ArrayXf centre_;
    MatrixXf loadings_;  ///< Orthonormal, genes by factors.
    ArrayXf range_sd_;
    std::vector<limma::GeneFit> fits_;
    limma::Prior prior_;
    double inverse_size_ = 0;
};

GeneResults Factors::test(Index sample, bool with_all) const {
    const auto is_measured = table_.logs.col(sample).array().isFinite();
    const Eigen::VectorXf own = is_measured.select(table_.scaled.col(sample).array() - centre_, 0);
    const Eigen::VectorXf residuals = own - loadings_ * (loadings_.transpose() * own);
    const std::vector<double> blank(fits_.size(), missing);
    GeneResults results{blank, blank, blank, blank, blank, blank, blank, blank};
    std::vector<double> measured;
    for (Index g = 0; g < own.size(); ++g) {
        if (is_measured[g]) {
            const double share = fits_[g].freedom / (fits_[g].freedom + prior_.freedom);
            results.log2fc[g] = residuals[g] * table_.sd[g];
            const double variance = share * fits_[g].variance + (1 - share) * prior_.variances[g] +
                                    extra_sampling(sample, table_.logs(g, sample) - results.log2fc[g]);
            results.z[g] = results.log2fc[g] / std::sqrt(variance);
            measured.push_back(results.z[g]);
            results.range_log2fc[g] = own[g] * table_.sd[g];
            results.range_z[g] = results.range_log2fc[g] / std::max(range_sd_[g], 1e-3F);
        }
    }
    // The factors fit their own samples better than a new one, and a sample from elsewhere worse still.
    const double width = std::max(robust_sd(std::move(measured)), 1.0);
    for (Index g = 0; g < own.size(); ++g) {
        const double t = results.z[g] / width;
        // A reference keeps only its calls, and a gene this near the centre is never one.
        if (!with_all && std::abs(t) < 2) {
            results.p[g] = 1;
        } else if (!std::isnan(t)) {
            results.p[g] = std::exp(log_two_sided_t(t, fits_[g].freedom + std::min(prior_.freedom, 1e3)));
            results.z[g] = std::copysign(normal_quantile(std::max(results.p[g], 1e-300) / 2), t);
            results.percentile[g] = percentile(g, sample);
        }
    }
    results.fdr = adjust(results.p, Adjustment::bh);
    return results;
}

SampleResult result_of(GeneResults genes, const Table& table, std::size_t all_genes, bool is_case, double cut) {
    auto called = positions_where(genes.fdr.size(), [&](auto g) { return genes.fdr[g] < cut; });
    std::ranges::stable_sort(called, {}, [&](auto g) { return genes.p[g]; });
    auto distances = genes.range_z;
    std::erase_if(distances, [](double z) { return std::isnan(z); });
    SampleResult result{.spread = robust_sd(std::move(distances))};
    for (auto* column :
         {&genes.log2fc, &genes.z, &genes.p, &genes.fdr, &genes.range_log2fc, &genes.range_z, &genes.percentile}) {
        *column = is_case ? expand_genes(all_genes, table.genes, *column) : select_genes(*column, called);
    }
    genes.rank = mean_ranks(genes.p);
    result.genes = std::move(genes);
    std::ranges::transform(called, called.begin(), [&](auto g) { return table.genes[g]; });
    result.called = std::move(called);
    return result;
}

void mark_apart(std::vector<SampleResult>& samples, std::size_t references) {
    std::vector<double> spreads(references);
    std::ranges::transform(std::span(samples).first(references), spreads.begin(), &SampleResult::spread);
    const double usual = median(spreads);
    // Unrelated people's samples of one tissue seldom pass this, and another tissue is far above it.
    const double limit = std::max(1.8 * usual, usual + 4 * robust_sd(spreads));
    std::vector<double> calls(references);
    std::ranges::transform(std::span(samples).first(references), calls.begin(),
                           [](const auto& one) { return one.called.size(); });
    const double most_calls = std::max(10 * median(calls), 50.0);
    for (auto& sample : samples) {
        sample.has_many = static_cast<double>(sample.called.size()) > most_calls;
        sample.excess_spread = sample.spread / usual;
        sample.is_apart = sample.spread > limit;
    }
}

}  // namespace

Results test_samples(Assay assay, std::size_t references, double cut) {
    if (references < fewest_references || references > assay.samples()) {
        throw std::invalid_argument("A reference range needs ten samples or more.");
    }
    const std::size_t samples = assay.samples();
    const std::size_t genes = assay.values.front().size();
    const Table table = table_of(std::move(assay), references);
    const auto of_references = table.scaled.leftCols(static_cast<Index>(references));
    const MatrixXd gram = (of_references.transpose() * of_references).cast<double>();
    Results results{.samples = std::vector<SampleResult>(samples), .sizes = table.sizes};

    const std::size_t fits = references <= most_fits ? references : batches;
    for (std::size_t fit = 0; fit < fits; ++fit) {
        auto others = positions_where(references, [&](auto j) { return j % fits != fit; });
        results.factors = static_cast<std::uint32_t>(factors_for(samples > references ? references : others.size()));
        const Factors factors(table, gram, std::move(others), references);
        for (std::size_t j = fit; j < references; j += fits) {
            results.samples[j] = result_of(factors.test(static_cast<Index>(j), false), table, genes, false, cut);
        }
    }
    if (samples > references) {
        const Factors factors(table, gram, positions_where(references, [](auto) { return true; }), references);
        for (std::size_t j = references; j < samples; ++j) {
            results.samples[j] = result_of(factors.test(static_cast<Index>(j), true), table, genes, true, cut);
        }
    }
    mark_apart(results.samples, references);
    std::vector<double> means(table.genes.size());
    std::ranges::transform(table.mean, means.begin(), [](float mean) { return std::exp2(mean); });
    results.mean = expand_genes(genes, table.genes, means, 0);
    return results;
}

}  // namespace nof1::outliers
