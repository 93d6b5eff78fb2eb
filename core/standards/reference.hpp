#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/calls/calls.hpp"
#include "core/standards/agreement.hpp"
#include "core/standards/regions.hpp"

namespace nof1 {

/// The calls of the methods when they are run again on one region's genes alone.
struct Refit {
    Region region;
    Calls calls;
};

/// What the replicated methods found in the reference set.
struct Reference {
    std::vector<std::string> methods;
    Calls calls;
    GeneProfile profile;        ///< Empty for gene sets, which have no regions.
    std::vector<Refit> refits;  ///< Empty in `restrict` mode.

    /// The region's refitted calls if it has any, otherwise those made on all genes.
    [[nodiscard]] const Calls& calls_for(const Region& region) const;
};

/// The calls inside a region, counted.
struct RegionTally {
    Region region;
    Voters fitted = 0;
    Tally tally;
    std::vector<Intersection> patterns;

    [[nodiscard]] std::uint32_t voted(const Vote& vote, Voters voters) const;
};

[[nodiscard]] RegionTally tally_region(const Reference& reference, const Region& region);

/// Over all genes, whether expressed or not.
[[nodiscard]] RegionTally tally_all(const Reference& reference);

/// One cell of the concordance grid.
struct Cell {
    Region region;
    Agreement agreement;
    std::uint32_t voted = 0;  ///< The genes that pass the vote.
};

[[nodiscard]] Cell describe(const RegionTally& tallied, const Vote& vote);

}  // namespace nof1
