#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/calls/evidence.hpp"

namespace nof1 {

/// A set of methods, one bit each, in the order in which they were given.
using Voters = std::uint32_t;
inline constexpr std::size_t most_voters = 32;

[[nodiscard]] constexpr Voters voter(std::size_t index) { return Voters{1} << index; }

struct Cut {
    double fdr = 0.05;
    std::uint32_t top = 0;  ///< When above 0, the best-ranked genes are called instead, whatever their fdr.
};

/// Which methods call each gene.
struct Calls {
    Voters fitted = 0;  ///< The methods that have a result. The others take no part in votes or medians.
    std::vector<Voters> by_gene;
};

/// A gene is called when its fdr is strictly below the cut. An untested gene is never called.
/// @throws std::invalid_argument when the evidence is not over the same genes, or lacks the ranks that the cut needs.
[[nodiscard]] Calls call_genes(std::span<const Evidence> evidence, const Cut& cut);

/// Puts calls that were made on the genes at `positions` back among all `size` genes.
[[nodiscard]] Calls expand_calls(const Calls& calls, const std::vector<std::uint32_t>& positions, std::uint32_t size);

enum class VoteRule : std::uint8_t { intersection, majority, any, at_least };

struct Vote {
    VoteRule rule = VoteRule::majority;
    std::uint32_t k = 1;  ///< For `at_least`. With fewer voters than k, all of them must agree.

    [[nodiscard]] bool passes(Voters calling, Voters voters) const;
};

/// The genes that exactly these methods call: one bar of an UpSet plot.
struct Intersection {
    Voters methods = 0;
    std::uint32_t genes = 0;
};

/// Largest first. Genes that no method calls are left out.
[[nodiscard]] std::vector<Intersection> intersections(std::span<const Voters> by_gene);

}  // namespace nof1
