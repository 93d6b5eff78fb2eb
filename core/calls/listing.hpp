#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/calls/calls.hpp"
#include "core/calls/changes.hpp"
#include "core/calls/tiers.hpp"

namespace nof1 {

struct ListOptions {
    double cut = 0.05;
    bool tiered = true;  ///< True for a pair, which is listed by tiers.
    std::string lead;    ///< The method whose calls list groups. With none, or if it failed, the majority's do.
    Help help;           ///< For a pair of a cohort.
};

/// What the methods say of one contrast, taken together. Vectors have one entry per gene, whichever methods failed.
struct GeneList {
    Calls calls;
    std::vector<Intersection> intersections;
    std::vector<SignedTier> tiers;     ///< When not tiered, +1 or -1 for the lead's or the majority's calls.
    std::vector<std::uint8_t> helped;  ///< As in `Tiers`.
    std::string confident_by;          ///< As in `Tiers`; empty when not tiered.
    std::string candidates_by;
    std::string ranked_by;  ///< The first of those two that there is, or the lead. Failing those, votes give the order.
    std::vector<std::uint32_t> order;    ///< Best first.
    std::vector<std::int8_t> direction;  ///< That of the gene's tier if it has one, else that of its fold change.
    std::vector<std::int8_t> trusted;    ///< The direction of each confident gene or call of groups; 0 for the rest.
    /// For GSEA's preranked mode: the ranking method's own score, or else 1 - place / genes, signed as that method
    /// tested. With no such method the sign is `direction`. Missing for a gene that was not measured.
    std::vector<double> gsea_score;
};

/// A majority's call takes the direction that most of the calling methods tested, or in a tie that of its fold change.
/// @throws std::invalid_argument when the evidence and the changes are not over the same genes.
[[nodiscard]] GeneList list_genes(std::span<const Evidence> evidence, const Changes& changes,
                                  const ListOptions& options);

}  // namespace nof1
