#pragma once

#include <span>
#include <vector>

#include "core/methods/catalogue.hpp"

namespace nof1::ensemble {

/// The mean of the members' fdr, an untested gene counting 1 (Rachid Zaim and others 2019).
[[nodiscard]] std::vector<double> mean_fdr(std::span<const std::span<const double>> member_fdr);

/// Ranks by that mean; genes that every member is equally sure of are ordered by the size of their change.
[[nodiscard]] std::vector<double> rank(std::span<const double> fdr, std::span<const double> log2fc);

[[nodiscard]] Method row();

}  // namespace nof1::ensemble
