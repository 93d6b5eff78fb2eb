#include "core/standards/search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace nof1 {
namespace {

std::vector<Region> regions_to_try(const SearchOptions& options) {
    switch (options.kind) {
        case SearchKind::stepwise:
            return grid_thresholds(options.grid);
        case SearchKind::stratified:
            return grid_cells(options.grid);
        case SearchKind::manual:
            return {options.manual};
        case SearchKind::learned:
            break;
    }
    return {};
}

Label label_of(Voters calling, Voters voters, const Vote& vote) {
    return vote.passes(calling, voters) ? Label::changed : Label::unchanged;
}

}  // namespace

Search::Search(const Reference& reference, SearchOptions options)
    : reference_(&reference), options_(std::move(options)) {
    for (const auto& region : regions_to_try(options_)) {
        candidates_.push_back(tally_region(reference, region));
    }
}

Selection Search::select(Voters voters) const {
    if (options_.kind == SearchKind::learned) {
        return learn(voters);
    }
    Selection selection;
    std::vector<Step> tried;
    for (const auto& candidate : candidates_) {
        const auto& step = tried.emplace_back(candidate.region, candidate.tally.concordance(voters & candidate.fitted),
                                              candidate.voted(options_.vote, voters));
        // A window's cells nest, so the first of them to reach the target holds the rest.
        const bool held = selection.reached && selection.parts.back().region.fold_from == step.region.fold_from;
        if (step.concordance >= options_.target && !held) {
            selection.reached = true;
            selection.parts.push_back(step);
            if (options_.kind == SearchKind::stepwise) {
                break;
            }
        }
    }
    if (!selection.reached && !tried.empty()) {
        selection.parts = {std::ranges::max(
            tried, {}, [](const Step& step) { return std::isnan(step.concordance) ? -1 : step.concordance; })};
    }
    if (options_.kind == SearchKind::stepwise) {
        selection.path = std::move(tried);
    }
    return selection;
}

Selection Search::learn(Voters voters) const {
    if (const auto step = learn_regions(*reference_, voters, options_.vote, {options_.target}).front()) {
        return {.reached = true, .parts = {*step}};
    }
    const auto curve = trade_off(*reference_, voters, options_.vote);
    return curve.empty() ? Selection{} : Selection{.parts = {curve.back().step}};
}

const Calls& Search::calls_for(const Region& region) const {
    return options_.kind == SearchKind::learned ? reference_->calls : reference_->calls_for(region);
}

Labels Search::label(const Selection& selection, Voters voters, const Vote& vote) const {
    Labels labels(reference_->calls.by_gene.size(), Label::outside);
    for (const auto& part : selection.parts) {
        const auto& calls = calls_for(part.region);
        for (const auto gene : genes_in(reference_->profile, part.region)) {
            labels[gene] = label_of(calls.by_gene[gene], voters & calls.fitted, vote);
        }
    }
    return labels;
}

std::vector<Voters> Search::calls_in(const Selection& selection) const {
    auto by_gene = reference_->calls.by_gene;
    for (const auto& part : selection.parts) {
        const auto& calls = calls_for(part.region);
        for (const auto gene : genes_in(reference_->profile, part.region)) {
            by_gene[gene] = calls.by_gene[gene];
        }
    }
    return by_gene;
}

Labels label_all(const Calls& calls, Voters voters, const Vote& vote) {
    Labels labels(calls.by_gene.size());
    std::ranges::transform(calls.by_gene, labels.begin(),
                           [&](Voters calling) { return label_of(calling, voters & calls.fitted, vote); });
    return labels;
}

Standards build_standards(const Reference& reference, const SearchOptions& options) {
    const Voters voters = reference.calls.fitted;
    const auto all = tally_all(reference);
    Standards standards{.whole = describe(all, options.vote)};
    for (int k = 1; k <= std::popcount(voters); ++k) {
        standards.by_votes.push_back(all.voted({VoteRule::at_least, static_cast<std::uint32_t>(k)}, voters));
    }
    if (reference.profile.fold.empty()) {
        standards.labels = label_all(reference.calls, voters, options.vote);
        standards.calls = reference.calls.by_gene;
        return standards;
    }
    for (const auto& region : grid_cells(options.grid)) {
        standards.cells.push_back(describe(tally_region(reference, region), options.vote));
    }
    const Search search(reference, options);
    standards.selection = search.select(voters);
    standards.labels = search.label(standards.selection, voters, options.vote);
    standards.calls = search.calls_in(standards.selection);
    return standards;
}

}  // namespace nof1
