#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace nof1 {

/// What one method says of each gene, or of each gene set. Both vectors are empty if the method failed.
struct Verdict {
    std::vector<double> fdr;
    std::vector<double> rank;
};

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
[[nodiscard]] Calls call_genes(const std::vector<Verdict>& verdicts, const Cut& cut);

/// Spreads calls made on a subset back over all `size` genes.
[[nodiscard]] Calls spread(const Calls& calls, const std::vector<std::uint32_t>& positions, std::uint32_t size);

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
