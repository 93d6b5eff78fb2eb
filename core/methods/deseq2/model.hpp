#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "core/numerics/cox_reid.hpp"
#include "core/numerics/irls.hpp"
#include "core/numerics/least_squares.hpp"

namespace nof1::deseq2 {

using irls::Wald;

/// What Cook's distances need of a fit, for each sample.
struct Influence {
    std::vector<double> means, leverages;
};

/// The samples of each distinct row of the design.
using Cells = std::vector<std::vector<std::size_t>>;

/// The parts of DESeq2 that depend on the design, for one gene at a time.
class Model {
  public:
    virtual ~Model() = default;

    [[nodiscard]] virtual std::size_t degrees_of_freedom() const = 0;
    [[nodiscard]] virtual Cells cells() const = 0;

    /// The dispersion that the search starts from. Means that are costly to find again are left in `means`.
    [[nodiscard]] virtual double start(std::span<const double> counts, std::vector<double>& means) = 0;

    /// Makes `likelihood` that of this gene, given what `start` left.
    virtual void load(std::span<const double> counts, std::span<const double> means) = 0;
    [[nodiscard]] virtual ValueAndSlope likelihood(double log_dispersion) = 0;

    /// By iteratively reweighted least squares, as in `nbinomWaldTest`.
    [[nodiscard]] virtual Wald test(std::span<const double> counts, double dispersion) = 0;

    /// Of the last test.
    virtual void find_influence(Influence& influence) = 0;
};

/// For two plain groups, the baseline's samples first. It is several times faster than the general model.
[[nodiscard]] std::unique_ptr<Model> group_model(std::span<const double> factors, std::size_t baseline_size);

/// For subjects with one sample on each side, likewise. Null for any other design.
[[nodiscard]] std::unique_ptr<Model> paired_model(std::span<const double> factors, const BlockedDesign& design);

/// For any design of full rank, whose last column is tested.
[[nodiscard]] std::unique_ptr<Model> design_model(std::span<const double> factors, const BlockedDesign& design);

}  // namespace nof1::deseq2
