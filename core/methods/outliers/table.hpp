#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/assay/assay.hpp"

namespace nof1::outliers {

/// The well-measured genes, ready for their factors to be fitted.
struct Table {
    std::vector<std::uint32_t> genes;
    Eigen::MatrixXf logs;    ///< log2 values, genes by samples; missing where not measured.
    Eigen::MatrixXf scaled;  ///< The same less `mean`, over `sd`; 0 where not measured.
    Eigen::ArrayXf mean, sd;
    Eigen::ArrayXf present;  ///< How many references have each gene.
    std::vector<double> sizes;
    bool are_counts = false;
};

/// Every sample takes part, so that a reference's result is the same as it would get as a case.
/// @throws std::runtime_error when too few genes are well measured.
[[nodiscard]] Table table_of(Assay assay, std::size_t references);

}  // namespace nof1::outliers
