#pragma once

#include <cstdint>
#include <vector>

#include "core/standards/learn.hpp"
#include "core/standards/reference.hpp"

namespace nof1 {

enum class SearchKind : std::uint8_t {
    stepwise,    ///< Algorithm 1 of referenceNof1: the first threshold of the grid that reaches the target.
    learned,     ///< The self-learning search, which selects among the calls made on all genes.
    stratified,  ///< Every cell of the grid that reaches the target.
    manual,
};

struct SearchOptions {
    SearchKind kind = SearchKind::stepwise;
    Grid grid;
    double target = 0.75;  ///< The concordance to reach: two typical methods share three quarters of their calls.
    Vote vote;
    Region manual;
};

struct Selection {
    bool reached = false;
    /// Regions that share no gene. When the target is not reached, the most concordant region that was tried.
    std::vector<Step> parts;
    std::vector<Step> path;  ///< What Algorithm 1 tried, in order.
};

/// What a standard says of a gene.
enum class Label : std::uint8_t { unchanged, changed, outside };
using Labels = std::vector<Label>;

/// Chooses regions for any set of voters, counting each region of the grid once.
class Search {
  public:
    Search(const Reference& reference, SearchOptions options);

    [[nodiscard]] Selection select(Voters voters) const;

    /// The standard that `vote` among `voters` gives inside the selection.
    [[nodiscard]] Labels label(const Selection& selection, Voters voters, const Vote& vote) const;

    /// Which methods call each gene, by their refitted calls where the selection has them.
    [[nodiscard]] std::vector<Voters> calls_in(const Selection& selection) const;

  private:
    [[nodiscard]] Selection learn(Voters voters) const;
    [[nodiscard]] const Calls& calls_for(const Region& region) const;

    const Reference* reference_;
    SearchOptions options_;
    std::vector<RegionTally> candidates_;
};

/// The standard that `vote` among `voters` gives on all genes.
[[nodiscard]] Labels label_all(const Calls& calls, Voters voters, const Vote& vote);

/// All that a study says of its reference standards.
struct Standards {
    Cell whole;
    /// How many genes have at least 1, 2, ... votes: from the union to the intersection.
    std::vector<std::uint32_t> by_votes;
    std::vector<Cell> cells;
    Selection selection;
    Labels labels;              ///< The chosen standard.
    std::vector<Voters> calls;  ///< The votes behind it.
};

/// Gene sets have no regions, so for them the chosen standard is the vote on all of them.
[[nodiscard]] Standards build_standards(const Reference& reference, const SearchOptions& options);

}  // namespace nof1
