#include <stdexcept>
#include <utility>

#include "core/methods/deseq2/dispersion.hpp"
#include "core/methods/deseq2/model.hpp"
#include "core/numerics/paired_fit.hpp"

namespace nof1::deseq2 {
namespace {

/// Nothing unless each subject has one baseline sample and one case, and the design holds nothing else.
std::vector<PairOfSamples> pairs_of(const BlockedDesign& design) {
    const std::size_t none = design.rows();
    std::vector<PairOfSamples> pairs(design.levels(), {none, none});
    if (design.columns.size() != 2 || design.rows() != 2 * pairs.size()) {
        return {};
    }
    for (std::size_t j = 0; j < design.rows(); ++j) {
        const double side = design.columns[1][j];
        std::size_t& place = pairs[design.blocks[j]][side == 1 ? 1 : 0];
        if (design.columns[0][j] != 1 || (side != 0 && side != 1) || std::exchange(place, j) != none) {
            return {};
        }
    }
    return pairs;
}

class PairedModel : public Model {
  public:
    PairedModel(std::span<const double> factors, std::vector<PairOfSamples> pairs)
        : factors_(factors),
          pairs_(std::move(pairs)),
          fit_(factors, pairs_),
          adjustment_(pairs_),
          fitted_(factors.size()) {}

    [[nodiscard]] std::size_t degrees_of_freedom() const override { return pairs_.size() - 1; }

    [[nodiscard]] Cells cells() const override {
        Cells cells(factors_.size());
        for (std::size_t j = 0; j < cells.size(); ++j) {
            cells[j] = {j};
        }
        return cells;
    }

    double start(std::span<const double> counts, std::vector<double>& means) override {
        double change = 0;
        for (const auto [baseline, other] : pairs_) {
            const double low = counts[baseline] / factors_[baseline];
            const double high = counts[other] / factors_[other];
            fitted_[baseline] = fitted_[other] = (low + high) / 2;
            change += high - low;
        }
        const double half_change = change / static_cast<double>(counts.size());
        for (const auto [baseline, other] : pairs_) {
            fitted_[baseline] -= half_change;
            fitted_[other] += half_change;
        }
        const double dispersion = rough_dispersion(counts, factors_, fitted_, degrees_of_freedom());
        fit_.fit(counts, dispersion);
        means.resize(counts.size());
        fit_.find_means(means);
        return dispersion;
    }

    void load(std::span<const double> counts, std::span<const double> means) override {
        likelihood_.set_unadjusted(counts, means);
        adjustment_.load(means);
    }

    ValueAndSlope likelihood(double log_dispersion) override {
        const auto [value, slope] = likelihood_(log_dispersion);
        const ValueAndSlope adjustment = adjustment_(log_dispersion);
        return {value + adjustment.value, slope + adjustment.slope};
    }

    Wald test(std::span<const double> counts, double dispersion) override {
        fit_.fit(counts, dispersion);
        return fit_.wald();
    }

    void find_influence(Influence& /*influence*/) override {
        throw std::logic_error("Pairs have no replicates to judge an outlier by.");
    }

  private:
    std::span<const double> factors_;
    std::vector<PairOfSamples> pairs_;
    PairedFit fit_;
    PairedAdjustment adjustment_;
    CoxReidLikelihood likelihood_;
    std::vector<double> fitted_;
};

}  // namespace

std::unique_ptr<Model> paired_model(std::span<const double> factors, const BlockedDesign& design) {
    auto pairs = pairs_of(design);
    return pairs.empty() ? nullptr : std::make_unique<PairedModel>(factors, std::move(pairs));
}

}  // namespace nof1::deseq2
