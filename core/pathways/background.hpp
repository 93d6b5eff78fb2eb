#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/calls/changes.hpp"

namespace nof1 {

/// The genes that a set is judged against, by row of the assay.
struct SetBackground {
    std::vector<std::uint8_t> measured;  ///< The others count neither in a set nor outside it.
    /// Equal for genes of like expression. When empty, all genes are alike.
    std::vector<std::uint8_t> strata;
};

/// Takes the rows whose mean is at least `min_count`. Rows with one number in `gene_of_row` are transcripts of one
/// gene, for which the best expressed stands.
/// @throws std::invalid_argument when the arguments are not over the same rows.
[[nodiscard]] SetBackground set_background(const Changes& changes, std::span<const std::uint32_t> gene_of_row,
                                           double min_count);

/// @throws std::invalid_argument when a member is no row of the assay.
[[nodiscard]] std::vector<std::uint32_t> measured_members(const SetBackground& background,
                                                          std::span<const std::uint32_t> members);

}  // namespace nof1
