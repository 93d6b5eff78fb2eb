#include "core/reference/calls.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <stdexcept>

namespace nof1 {

Calls call_genes(const std::vector<Verdict>& verdicts, const Cut& cut) {
    if (verdicts.size() > most_voters) {
        throw std::invalid_argument("At most 32 methods can vote.");
    }
    Calls calls;
    for (std::size_t m = 0; m < verdicts.size(); ++m) {
        const auto& [fdr, rank] = verdicts[m];
        if (fdr.empty()) {
            continue;
        }
        calls.fitted |= voter(m);
        calls.by_gene.resize(fdr.size());
        for (std::size_t g = 0; g < fdr.size(); ++g) {
            const bool called = cut.top > 0 ? rank[g] <= cut.top && !std::isnan(fdr[g]) : fdr[g] < cut.fdr;
            calls.by_gene[g] |= called ? voter(m) : 0;
        }
    }
    return calls;
}

Calls spread(const Calls& calls, const std::vector<std::uint32_t>& positions, std::uint32_t size) {
    Calls whole{calls.fitted, std::vector<Voters>(size)};
    for (std::size_t i = 0; i < calls.by_gene.size(); ++i) {
        whole.by_gene[positions[i]] = calls.by_gene[i];
    }
    return whole;
}

bool Vote::passes(Voters calling, Voters voters) const {
    const int votes = std::popcount(calling & voters);
    const int all = std::popcount(voters);
    switch (rule) {
        case VoteRule::intersection:
            return votes > 0 && votes == all;
        case VoteRule::majority:
            return 2 * votes > all;
        case VoteRule::any:
            return votes > 0;
        case VoteRule::at_least:
            return votes > 0 && votes >= std::min(static_cast<int>(k), all);
    }
    return false;
}

std::vector<Intersection> intersections(std::span<const Voters> by_gene) {
    std::map<Voters, std::uint32_t> sizes;
    for (const Voters methods : by_gene) {
        if (methods != 0) {
            ++sizes[methods];
        }
    }
    std::vector<Intersection> found;
    found.reserve(sizes.size());
    for (const auto& [methods, genes] : sizes) {
        found.push_back({methods, genes});
    }
    std::ranges::stable_sort(found, std::greater{}, &Intersection::genes);
    return found;
}

}  // namespace nof1
