#pragma once

// One pair cannot tell a modest change from noise. Other patients supply each gene's noise and the change to look for:
// the cohort suggests, and the patient's own counts must confirm. Some samples choose the genes and each pair is then
// reduced to its ratios, so that a large table never has to be in memory whole.

#include <cstdint>
#include <span>
#include <vector>

#include "core/assay/assay.hpp"
#include "core/assay/counts.hpp"
#include "core/calls/cohort/pool.hpp"
#include "core/calls/tiers.hpp"

namespace nof1::cohort {

/// The genes that average 5 reads or more. Of other values, those that half of the samples have.
struct Genes {
    std::vector<std::uint32_t> rows;
    std::vector<double> reads;  ///< In a typical pair; for other values, what `ratios_of_logs` takes their rank for.
};

/// @throws std::invalid_argument as `check_counts` does.
[[nodiscard]] Genes choose_genes(Assay assay);

/// @throws std::invalid_argument when the two samples and the rows do not go together.
[[nodiscard]] PatientRatios patient_ratios(Assay pair, std::span<const std::uint32_t> rows);

struct Results {
    std::vector<Help> help;  ///< For each patient; empty when the patients or the well-measured genes are too few.
    /// Each patient's change along the shared one, 1 being typical. Missing when too few genes are shared.
    std::vector<double> response;
    /// The patients who also helped one another as a set apart, such as the responders or a subtype.
    std::vector<std::vector<std::uint32_t>> subgroups;
};

/// 1. Pool the patients' ratios, and gate the genes whose mean change is sure.
/// 2. Predict each patient's change in those from the others', scaled to that patient's response.
/// 3. Give each gene a false sign rate, from how well the patient's own ratio fits the prediction against no change.
/// 4. Do the same within each set of patients who are alike, if their shared change stands far clear of noise.
/// @throws std::invalid_argument when the ratios are not over these genes.
[[nodiscard]] Results help_patients(const Genes& genes, std::span<const PatientRatios> patients);

}  // namespace nof1::cohort
