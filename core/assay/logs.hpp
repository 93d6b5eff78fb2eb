#pragma once

// Values that are not reads have no sampling variance to go by, so they are compared as logarithms.

#include <cstdint>
#include <span>
#include <vector>

#include "core/assay/assay.hpp"

namespace nof1 {

/// log2 values, one vector per sample. A missing one was not measured, or belongs to a feature too faint to compare.
using Logs = std::vector<std::vector<double>>;

/// Abundances are logged and then centred, each sample by its median difference from the features' means. If some are
/// 0, the detection limit is the typical value of features that are 0 elsewhere: half of it is added to every value,
/// and features that average under three times the limit are too faint.
/// Log values are taken to be normalised already, but a lone pair is centred.
/// @throws std::invalid_argument for counts, samples of unlike length, or a negative or infinite abundance.
[[nodiscard]] Logs log_values(Assay assay);

/// Each feature's mean over the samples in which it was measured; missing if there are none.
[[nodiscard]] std::vector<double> measured_means(std::span<const std::vector<double>> logs);

/// Where each value lies among them all, from 0 to 1. A missing one stays so.
[[nodiscard]] std::vector<double> percentiles(std::span<const double> values);

}  // namespace nof1
