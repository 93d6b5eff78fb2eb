#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/numerics/adjust.hpp"

namespace nof1 {

/// Why a gene has a missing value. The words for each are in the catalogue, in this order.
enum class Reason : std::uint8_t {
    none,
    no_reads,
    too_few_reads,
    count_outlier,
    filtered,
    undefined,
    one_sided,
    unmeasured
};

/// What every method says of every gene. Each vector has one entry per gene, in input order.
struct GeneTests {
    std::vector<double> log2fc;  ///< Positive when higher in the case.
    std::vector<double> p;
    std::vector<double> fdr;  ///< A gene is called when this is strictly below the cut.
    /// 1 is the strongest evidence; ties share their mean rank and untested genes tie for last. It keeps genes apart
    /// where p underflows or a probability saturates.
    std::vector<double> rank;
    std::vector<Reason> reason;  ///< `none` exactly where log2fc, p and fdr are all present.
};

/// Fills `p`, `fdr` and `rank` from the logarithms of the p-values, missing where a gene was not tested.
void set_p_values(GeneTests& tests, std::span<const double> log_p, Adjustment adjustment);

/// Why a feature that is not reads has no test, given its mean on each side.
[[nodiscard]] Reason why_untested(double baseline, double cases);

/// Puts the tests of some features back among all of them, whose means on each side say why the rest have none.
[[nodiscard]] GeneTests among_all(const GeneTests& tests, std::span<const std::uint32_t> tested,
                                  std::span<const double> baseline, std::span<const double> cases);

/// The features that both sides have.
/// @throws std::runtime_error when there are under two.
[[nodiscard]] std::vector<std::uint32_t> on_both_sides(std::span<const double> baseline, std::span<const double> cases);

}  // namespace nof1
