#include "core/calls/tiers.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "core/methods/catalogue.hpp"

namespace nof1 {
namespace {

std::vector<SignedTier> cut_tiers(const Evidence& strict, const Evidence& lenient, std::size_t size, double cut) {
    std::vector<SignedTier> tiers(size);
    const auto mark = [&](const Evidence& evidence, SignedTier tier) {
        check_evidence(evidence, size);
        if (evidence.direction.size() < evidence.fdr.size()) {
            throw std::invalid_argument("A tier needs the directions that its method tested.");
        }
        for (std::size_t g = 0; g < evidence.fdr.size(); ++g) {
            if (evidence.fdr[g] < cut) {
                tiers[g] = directed(tier, evidence.direction[g]);
            }
        }
    };
    mark(lenient, candidate);
    mark(strict, confident);
    return tiers;
}

}  // namespace

Tiers assign_tiers(std::span<const Evidence> evidence, std::size_t genes, double cut, const Help& help) {
    const Evidence nobody;
    const auto maker_of = [&](Tier tier) -> const Evidence& {
        const auto found = std::ranges::find_if(evidence, [tier](const Evidence& one) {
            const Method* row = catalogue().find(one.method);
            return row != nullptr && row->tier == tier && !one.fdr.empty();
        });
        return found == evidence.end() ? nobody : *found;
    };
    const Evidence& strict = maker_of(Tier::confident);
    const Evidence& lenient = maker_of(Tier::candidate);
    Tiers tiers{cut_tiers(strict, lenient, genes, cut), std::vector<std::int8_t>(genes), strict.method, lenient.method};
    if (help.q.size() != help.genes.size() || help.expected.size() != help.genes.size() ||
        std::ranges::any_of(help.genes, [genes](auto g) { return g >= genes; })) {
        throw std::invalid_argument("The cohort's help is not over these genes.");
    }
    tiers.helped.resize(help.genes.empty() ? 0 : genes);
    for (std::size_t i = 0; i < help.genes.size(); ++i) {
        if (SignedTier& tier = tiers.by_gene[help.genes[i]]; help.q[i] < cut && std::abs(tier) != confident) {
            tier = directed(confident, help.expected[i]);
            tiers.helped[help.genes[i]] = 1;
        }
    }
    std::ranges::transform(tiers.by_gene, tiers.trusted.begin(), [](SignedTier tier) {
        return directed(tier == confident || tier == -confident ? 1 : 0, tier);
    });
    return tiers;
}

Tiers confident_genes(const Evidence& evidence, double cut) {
    Tiers tiers{.by_gene = cut_tiers(evidence, {}, evidence.fdr.size(), cut), .confident_by = evidence.method};
    for (const SignedTier tier : tiers.by_gene) {
        tiers.trusted.push_back(directed(tier == 0 ? 0 : 1, tier));
    }
    return tiers;
}

}  // namespace nof1
