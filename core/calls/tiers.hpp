#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/calls/evidence.hpp"

namespace nof1 {

/// A tier with its direction: positive when higher in the case. 0 is neither tier.
using SignedTier = std::int8_t;
inline constexpr SignedTier candidate = 1;
inline constexpr SignedTier confident = 2;

/// Gives a call its direction. One that leans neither way counts as higher, since 0 would mean no call.
[[nodiscard]] constexpr std::int8_t directed(int call, double lean) {
    return static_cast<std::int8_t>(lean < 0 ? -call : call);
}

struct Tiers {
    std::vector<SignedTier> by_gene;
    std::vector<std::int8_t> trusted;  ///< The direction of each confident gene, and 0 for the rest.
    std::string confident_by;          ///< The method that made each tier; empty when none did.
    std::string candidates_by;
};

/// The tiers of one pair. Each is made by the first method that has an fdr and whose catalogue row claims that tier,
/// in the direction that it tested.
/// @throws std::invalid_argument when such a method has no directions, or is not over these genes.
[[nodiscard]] Tiers assign_tiers(std::span<const Evidence> evidence, std::size_t genes, double cut);

}  // namespace nof1
