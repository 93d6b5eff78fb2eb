#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <utility>

#include "core/methods/deseq2/dispersion.hpp"
#include "core/methods/deseq2/model.hpp"
#include "core/numerics/negative_binomial.hpp"

namespace nof1::deseq2 {
namespace {

Cells cells_of(const BlockedDesign& design) {
    std::map<std::vector<double>, std::vector<std::size_t>> by_row;
    for (std::size_t j = 0; j < design.rows(); ++j) {
        std::vector<double> row{static_cast<double>(design.blocks[j])};
        for (const auto& column : design.columns) {
            row.push_back(column[j]);
        }
        by_row[row].push_back(j);
    }
    Cells cells;
    for (const auto& [row, samples] : by_row) {
        cells.push_back(samples);
    }
    return cells;
}

std::size_t tested_entry(std::size_t samples, const BlockedDesign& design) {
    return samples + design.columns.size() - 1;
}

/// Vectors of the fit have an entry for each sample, and then one for each coefficient: see `with_ridge_rows`.
class DesignModel : public Model {
  public:
    DesignModel(std::span<const double> factors, const BlockedDesign& design)
        : factors_(factors),
          cells_(cells_of(design)),
          coefficients_(design.coefficients()),
          tested_(tested_entry(factors.size(), design)),
          unweighted_(design.with_ridge_rows()),
          penalised_(unweighted_),
          weighted_(design),
          weights_(factors.size() + coefficients_),
          responses_(weights_),
          log_means_(weights_),
          next_(weights_),
          scratch_(factors.size()),
          variances_(factors.size()) {
        std::fill_n(weights_.begin(), samples(), 1);
        unweighted_.weigh(weights_);
        std::ranges::fill(weights_, irls::ridge);
    }

    [[nodiscard]] std::size_t degrees_of_freedom() const override { return samples() - coefficients_; }
    [[nodiscard]] Cells cells() const override { return cells_; }

    double start(std::span<const double> counts, std::vector<double>& means) override {
        std::ranges::transform(counts, factors_, responses_.begin(), std::divides{});
        unweighted_.fit(responses_, next_);
        const double dispersion = rough_dispersion(counts, factors_, next_, degrees_of_freedom());
        // With a coefficient for each cell, least squares has already given the cells' means.
        if (cells_.size() > coefficients_) {
            fit(counts, dispersion);
            std::ranges::transform(log_means_, next_.begin(), [](double log_mean) { return std::exp(log_mean); });
        }
        means.resize(samples());
        std::ranges::transform(factors_, next_, means.begin(),
                               [](double factor, double mean) { return std::max(factor * mean, least_fitted_mean); });
        return dispersion;
    }

    void load(std::span<const double> counts, std::span<const double> means) override {
        likelihood_.set_unadjusted(counts, means);
        means_ = means;
    }

    ValueAndSlope likelihood(double log_dispersion) override {
        const double dispersion = std::exp(log_dispersion);
        std::ranges::transform(means_, scratch_.begin(),
                               [dispersion](double mean) { return mean / (1 + dispersion * mean); });
        weighted_.weigh(scratch_);
        weighted_.fitted_variances(variances_);
        double trace = 0;
        for (std::size_t j = 0; j < samples(); ++j) {
            trace += scratch_[j] * scratch_[j] * variances_[j];
        }
        const auto [value, slope] = likelihood_(log_dispersion);
        return {value - weighted_.log_determinant() / 2, slope + dispersion * trace / 2};
    }

    Wald test(std::span<const double> counts, double dispersion) override {
        fit(counts, dispersion);
        penalised_.weigh(weights_);
        const auto residual = penalised_.last_residual();
        double information = 0;
        for (std::size_t j = 0; j < samples(); ++j) {
            information += weights_[j] * residual[j] * residual[j];
        }
        return {log_means_[tested_], std::sqrt(information) * penalised_.last_variance()};
    }

    void find_influence(Influence& influence) override {
        penalised_.weigh(iteration_weights_);
        penalised_.fitted_variances(variances_);
        for (std::size_t j = 0; j < samples(); ++j) {
            influence.means[j] = factors_[j] * std::exp(log_means_[j]);
            influence.leverages[j] = iteration_weights_[j] * variances_[j];
        }
    }

  private:
    [[nodiscard]] std::size_t samples() const { return factors_.size(); }

    void start_fit(std::span<const double> counts) {
        std::ranges::transform(counts, factors_, responses_.begin(),
                               [](double count, double factor) { return std::log(count / factor + 0.1); });
        unweighted_.fit(responses_, log_means_);
    }

    /// Leaves the log means, with the weights that they give.
    void fit(std::span<const double> counts, double dispersion) {
        const auto update = [&] { return irls_terms(counts, factors_, log_means_, dispersion, weights_, responses_); };
        const auto is_moderate = [](double coefficient) { return std::abs(coefficient) <= irls::largest_coefficient; };
        const double saturated = 2 * saturated_misfit(counts, dispersion);
        start_fit(counts);
        double deviance = update();
        bool settled = false;
        for (int iteration = 1; iteration < irls::most_iterations && !settled; ++iteration) {
            penalised_.weigh(weights_);
            penalised_.fit(responses_, next_);
            if (!std::ranges::all_of(std::span(next_).subspan(samples()), is_moderate)) {
                break;
            }
            log_means_.swap(next_);
            const double before = std::exchange(deviance, update());
            settled = iteration > 1 && irls::has_settled(before, deviance, saturated);
        }
        iteration_weights_ = weights_;
        if (!settled) {
            maximise_directly(counts, dispersion);
            update();
        }
    }

    /// Maximises the penalised likelihood without the floor on the means, for genes on which the iteration fails.
    void maximise_directly(std::span<const double> counts, double dispersion) {
        start_fit(counts);
        for (int i = 0; i < irls::most_newton_steps; ++i) {
            for (std::size_t j = 0; j < samples(); ++j) {
                const double mean = factors_[j] * std::exp(log_means_[j]);
                const double share = 1 / (1 + dispersion * mean);
                weights_[j] = mean * (1 + dispersion * counts[j]) * share * share;
                responses_[j] = weights_[j] * log_means_[j] + (counts[j] - mean) * share;
            }
            penalised_.weigh(weights_);
            penalised_.fit(responses_, next_);
            double length = 0;
            for (std::size_t j = 0; j < samples(); ++j) {
                length = std::max(length, std::abs(next_[j] - log_means_[j]));
            }
            const double scale = irls::newton_scale(length);
            std::ranges::transform(log_means_, next_, log_means_.begin(),
                                   [scale](double from, double to) { return from + scale * (to - from); });
            if (length < irls::last_newton_step) {
                break;
            }
        }
    }

    std::span<const double> factors_, means_;
    Cells cells_;
    std::size_t coefficients_;
    std::size_t tested_;  ///< The entry of the tested coefficient.
    LeastSquares unweighted_, penalised_, weighted_;
    CoxReidLikelihood likelihood_;
    std::vector<double> weights_, responses_, log_means_, next_;
    std::vector<double> iteration_weights_;  ///< Where the iteration ended, even for a gene on which it failed.
    std::vector<double> scratch_, variances_;
};

}  // namespace

std::unique_ptr<Model> design_model(std::span<const double> factors, const BlockedDesign& design) {
    return std::make_unique<DesignModel>(factors, design);
}

}  // namespace nof1::deseq2
