#include "core/calls/calls.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <stdexcept>

namespace nof1 {

Calls call_genes(std::span<const Evidence> evidence, const Cut& cut) {
    if (evidence.size() > most_voters) {
        throw std::invalid_argument("At most 32 methods can vote.");
    }
    Calls calls;
    for (std::size_t m = 0; m < evidence.size(); ++m) {
        const auto& fdr = evidence[m].fdr;
        const auto& rank = evidence[m].rank;
        if (fdr.empty()) {
            continue;
        }
        if (calls.fitted == 0) {
            calls.by_gene.resize(fdr.size());
        }
        check_evidence(evidence[m], calls.by_gene.size());
        if (cut.top > 0 && rank.empty()) {
            throw std::invalid_argument("Calling the best-ranked genes needs their ranks.");
        }
        calls.fitted |= voter(m);
        for (std::size_t g = 0; g < fdr.size(); ++g) {
            const bool called = cut.top > 0 ? rank[g] <= cut.top && !std::isnan(fdr[g]) : fdr[g] < cut.fdr;
            calls.by_gene[g] |= called ? voter(m) : 0;
        }
    }
    return calls;
}

Calls expand_calls(const Calls& calls, const std::vector<std::uint32_t>& positions, std::uint32_t size) {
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
