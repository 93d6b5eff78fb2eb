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

/// The genes in which a patient's own counts bear out a change that other patients show.
struct Help {
    std::vector<std::uint32_t> genes;
    std::vector<float> q;         ///< The error rate of a list that ends at each.
    std::vector<float> expected;  ///< The log2 change that the others suggest, scaled to this patient's response.
};

struct Tiers {
    std::vector<SignedTier> by_gene;
    std::vector<std::int8_t> trusted;  ///< The direction of each confident gene, and 0 for the rest.
    std::string confident_by;          ///< The method that made each tier; empty when none did.
    std::string candidates_by;
    std::vector<std::uint8_t> helped;  ///< 1 where a gene is confident only with help; empty when none was offered.
};

/// The tiers of one pair. Each is made by the first method that has an fdr and whose catalogue row claims that tier,
/// in the direction that it tested. Genes that pass the cut with `help` join the confident ones.
/// @throws std::invalid_argument when such a method has no directions, or is not over these genes.
[[nodiscard]] Tiers assign_tiers(std::span<const Evidence> evidence, std::size_t genes, double cut,
                                 const Help& help = {});

/// One test's calls as the confident tier, for the jobs that have no other.
/// @throws std::invalid_argument when it has no directions.
[[nodiscard]] Tiers confident_genes(const Evidence& evidence, double cut);

}  // namespace nof1
