#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/calls/cohort/pool.hpp"
#include "core/calls/tiers.hpp"

namespace nof1::cohort {

/// Fewer shared genes than this cannot show how strongly each patient responded well enough to adjust for it.
inline constexpr std::size_t enough_shared = 200;

/// The change that a group of patients has in common.
class Consensus {
  public:
    /// Patients who were chosen for being alike share their noise too, so that far more is asked of their mean.
    Consensus(Group group, bool is_chosen);

    /// How many genes passed the gate. No others can be helped.
    [[nodiscard]] std::size_t shared() const { return gated_.size(); }

    /// Any patient's change along the group's, 1 being that of its mean. A member is set against the others alone.
    [[nodiscard]] double response(const PatientRatios& patient) const;

    /// The genes, as places in the group, where this member's own ratios bear out the others'.
    [[nodiscard]] Help help(std::size_t member) const;

  private:
    /// For each gated gene, the shrunken mean of the members other than this patient.
    [[nodiscard]] std::vector<double> prediction(const PatientRatios& patient) const;
    [[nodiscard]] double slope(const PatientRatios& patient) const;

    Group group_;
    std::vector<double> weights_;
    Pool pooled_;    ///< As the gate saw it.
    Pool adjusted_;  ///< Free of the members' differences in response.
    std::vector<std::uint32_t> gated_;
    std::vector<double> gate_q_, shrinkage_;  ///< For each gated gene.
    double mean_slope_ = 0;
};

}  // namespace nof1::cohort
