#pragma once

// What a person's repeated samples show of their own noise.

#include <cstdint>
#include <span>
#include <vector>

#include "core/assay/assay.hpp"
#include "core/methods/adaptive/ratios.hpp"

namespace nof1::adaptive {

/// Two columns of an assay of counts or of log values, at these genes.
[[nodiscard]] Ratios ratios_between(ValueKind kind, std::span<const double> baseline, std::span<const double> cases,
                                    std::span<const std::uint32_t> genes);

/// For each of the genes: variances of the natural log ratio of two samples.
struct OwnNoise {
    std::vector<double> biological;  ///< As is usual at the gene's level.
    std::vector<double> sampling;
    std::vector<double> relative;  ///< The gene's own against the usual, drawn towards 1.
};

/// From each sample's ratio to the next. `assay` holds counts or log values, and a missing value tells nothing.
[[nodiscard]] OwnNoise own_noise(const Assay& assay, std::span<const std::uint32_t> genes);

/// The log2 change that 95% of a gene's repeats would stay within; missing for one that is not measured. Samples that
/// are not repeats may differ for real, so only the quietest two in a row serve, for the noise that is usual at each
/// level.
[[nodiscard]] std::vector<double> normal_band(Assay assay, bool are_repeats);

}  // namespace nof1::adaptive
