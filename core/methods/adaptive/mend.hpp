#pragma once

#include <cstdint>
#include <span>

#include "core/assay/library_faults.hpp"
#include "core/assay/two_groups.hpp"
#include "core/methods/adaptive/ratios.hpp"

namespace nof1::adaptive {

/// A pair with the faults of its libraries allowed for, so that they do not read as change.
/// 1. A library that counts each molecule many times is divided down to its molecules.
/// 2. Background in one library is added to the other too, and its unevenness to the variance of each log ratio.
class MendedPair {
  public:
    MendedPair(std::span<const double> baseline, std::span<const double> cases);

    /// The log ratios of these genes.
    [[nodiscard]] Ratios ratios(std::span<const std::uint32_t> genes) const;

    [[nodiscard]] double copies() const { return copies_; }                ///< Of a molecule, in the worse library.
    [[nodiscard]] double background() const { return background_.reads; }  ///< In reads a gene.

  private:
    Counts counts_;
    double copies_ = 1;
    Background background_;
    std::size_t clean_ = 0;  ///< The library without the background.
};

}  // namespace nof1::adaptive
