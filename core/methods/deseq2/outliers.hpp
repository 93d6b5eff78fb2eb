#pragma once

#include <vector>

#include "core/methods/deseq2/model.hpp"

namespace nof1::deseq2 {

/// What Cook's distances say of one gene's counts.
struct Outliers {
    /// An outlier lies in a cell of three to six, too small to replace it, so the gene gets no p-value.
    bool suppressed = false;
    /// The counts to analyse instead, with outliers in cells of seven or more replaced. Empty when none is due.
    std::vector<double> replacement;
};

class OutlierSearch {
  public:
    /// `is_plain` tells of a design that has two groups and nothing else.
    OutlierSearch(Model& model, std::span<const double> factors, bool is_plain);

    /// For the gene that the model tested last.
    [[nodiscard]] Outliers find(std::span<const double> counts, double base_mean);

  private:
    void find_distances(std::span<const double> counts, double dispersion);

    Model* model_;
    std::span<const double> factors_;
    bool is_plain_;
    Cells cells_;
    std::size_t largest_cell_ = 0;
    double coefficients_;
    double cutoff_ = 0;
    Influence influence_;
    std::vector<double> distances_;
};

}  // namespace nof1::deseq2
