#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/numerics/missing.hpp"
#include "core/standards/search.hpp"

namespace nof1 {

/// Genes from strongest to weakest, in groups of ties. Sorted once, it can be judged against many standards.
struct Ranking {
    std::vector<std::uint32_t> order;
    std::vector<std::uint8_t> ends_group;  ///< 1 at the last place of each group.
};

/// Smaller is stronger, and missing values tie for last.
[[nodiscard]] Ranking rank_by(std::span<const double> rank_key);

/// Both are missing when the standard calls every gene, or none.
struct Areas {
    double roc = missing;
    double pr = missing;  ///< The exact area under Davis and Goadrich's (2006) interpolation.
};

/// Every ranking needs the logarithms of the same whole numbers, so calls to `areas` may share them.
struct AreaWorkspace {
    std::vector<double> logarithms{0};
};

/// The areas under the ROC and precision-recall curves, as R's precrec gives them.
/// A tied group releases its changed genes evenly (Saito and Rehmsmeier 2017). Genes outside the standard are skipped.
[[nodiscard]] Areas areas(const Ranking& ranking, const Labels& labels, AreaWorkspace& workspace);

/// Points along the ranking, close enough to be joined by straight lines. Empty where there are no areas.
struct TracedCurve {
    std::vector<double> recall;
    std::vector<double> precision;
    std::vector<double> false_positive_rate;
};

[[nodiscard]] TracedCurve trace(const Ranking& ranking, const Labels& labels);

}  // namespace nof1
