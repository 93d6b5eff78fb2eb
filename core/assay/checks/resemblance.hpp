#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/assay/checks/overview.hpp"

namespace nof1::checks {

/// Each sample's group and subject, as in a `SampleQuery`.
struct Labelling {
    std::vector<std::int8_t> group;
    std::vector<std::int32_t> subject;
};

/// Nothing, as against no finding, when the samples do not allow the check.
using Findings = std::optional<std::vector<SampleFinding>>;

/// The baseline and the case of every subject that has both, in step.
[[nodiscard]] std::array<std::vector<std::uint32_t>, 2> pairs_of(const Labelling& labels);

/// The samples that lie far further from the median profile of either condition than their fellows do from their own.
[[nodiscard]] Findings find_outliers(const LogProfiles& logs, const Labelling& labels);

/// Places the samples on the line between the two conditions' median profiles. When the conditions stand well apart
/// on it, a sample that lies with the other condition is swapped.
[[nodiscard]] Findings find_swapped_conditions(const LogProfiles& logs, const Labelling& labels);

/// Whether a typical gene varies within a condition, or from subject to subject, more than it does between replicates.
[[nodiscard]] bool are_different_subjects(const LogProfiles& logs, const Labelling& labels);

/// Correlates every baseline with every case, each less its condition's mean. When subjects clearly match themselves,
/// two samples that match each other instead are swapped.
[[nodiscard]] Findings find_swapped_subjects(const LogProfiles& logs, const Labelling& labels);

}  // namespace nof1::checks
