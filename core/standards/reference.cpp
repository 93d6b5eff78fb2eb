#include "core/standards/reference.hpp"

#include <algorithm>

namespace nof1 {
namespace {

RegionTally tally_calls(const Region& region, Voters fitted, std::size_t methods, std::span<const Voters> by_gene) {
    RegionTally result{region, fitted, Tally(methods), intersections(by_gene)};
    for (const auto& [calling, genes] : result.patterns) {
        result.tally.add(calling, genes);
    }
    result.tally.add(0, static_cast<std::uint32_t>(by_gene.size()) - result.tally.genes());
    return result;
}

}  // namespace

const Calls& Reference::calls_for(const Region& region) const {
    const auto refit = std::ranges::find(refits, region, &Refit::region);
    return refit == refits.end() ? calls : refit->calls;
}

std::uint32_t RegionTally::voted(const Vote& vote, Voters voters) const {
    std::uint32_t count = 0;
    for (const auto& [calling, genes] : patterns) {
        count += vote.passes(calling, voters & fitted) ? genes : 0;
    }
    return count;
}

RegionTally tally_region(const Reference& reference, const Region& region) {
    const auto& calls = reference.calls_for(region);
    auto inside = genes_in(reference.profile, region);
    std::ranges::transform(inside, inside.begin(), [&](std::uint32_t gene) { return calls.by_gene[gene]; });
    return tally_calls(region, calls.fitted, reference.methods.size(), inside);
}

RegionTally tally_all(const Reference& reference) {
    return tally_calls({}, reference.calls.fitted, reference.methods.size(), reference.calls.by_gene);
}

Cell describe(const RegionTally& tallied, const Vote& vote) {
    return {tallied.region, agreement(tallied.tally, tallied.fitted), tallied.voted(vote, tallied.fitted)};
}

}  // namespace nof1
