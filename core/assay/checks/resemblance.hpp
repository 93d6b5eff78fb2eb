#pragma once

#include <cstdint>
#include <vector>

#include "core/assay/checks/overview.hpp"

namespace nof1::checks {

/// Each sample's group and subject, as in a `SampleQuery`.
struct Labelling {
    std::vector<std::int8_t> group;
    std::vector<std::int32_t> subject;
};

/// Places the samples on the line between the two conditions' median profiles. When the conditions stand well apart
/// on it, a sample that lies with the other condition is swapped.
[[nodiscard]] std::vector<SampleFinding> find_swapped_conditions(const LogProfiles& logs, const Labelling& labels);

/// Whether a typical gene varies within a condition, or from subject to subject, more than it does between replicates.
[[nodiscard]] bool are_different_subjects(const LogProfiles& logs, const Labelling& labels);

/// Correlates every baseline with every case, each less its condition's mean. When subjects clearly match themselves,
/// two samples that match each other instead are swapped.
[[nodiscard]] std::vector<SampleFinding> find_swapped_subjects(const LogProfiles& logs, const Labelling& labels);

}  // namespace nof1::checks
