#pragma once

#include <cstddef>
#include <span>

#include "core/assay/contrast.hpp"
#include "core/assay/counts.hpp"
#include "core/assay/logs.hpp"

namespace nof1 {

/// The counts of two independent groups: R's design `~ condition`. Every fold change is the case over the baseline.
struct TwoGroups {
    Counts counts;  ///< The baseline's samples, then the case's. They pass `check_counts`.
    std::size_t baseline_size = 1;

    [[nodiscard]] std::size_t genes() const { return counts.front().size(); }
    [[nodiscard]] std::size_t samples() const { return counts.size(); }
    [[nodiscard]] std::size_t case_size() const { return counts.size() - baseline_size; }
    [[nodiscard]] bool is_pair() const { return baseline_size == 1 && case_size() == 1; }
    [[nodiscard]] std::span<const Sample> baseline() const { return std::span(counts).first(baseline_size); }
    [[nodiscard]] std::span<const Sample> cases() const { return std::span(counts).subspan(baseline_size); }
};

/// The groups of a contrast whose design is an intercept and a tested column of 0 (baseline) and 1 (case).
/// The samples of each group keep their order.
/// @throws std::invalid_argument naming what else the design holds, or what is wrong with the values.
[[nodiscard]] TwoGroups two_groups(Contrast contrast);

/// The same for abundances and log values, which come back as from `log_values`.
struct LogGroups {
    Logs baseline;
    Logs cases;
};

/// @throws std::invalid_argument as `two_groups` and `log_values` do.
[[nodiscard]] LogGroups log_groups(Contrast contrast);

/// @throws std::invalid_argument when either group has replicates.
void check_pair(const TwoGroups& groups);

}  // namespace nof1
