#include "core/assay/tmm.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

/// Clears `is_kept` where a value's mean rank does not survive trimming `fraction` from each end. A block of ties stays
/// or goes whole. The values are logarithms, which are costly, so `value_at` is asked only for those at the two cuts.
/// `proxies` rise with them, and settle the rest.
void trim(std::span<const double> proxies, auto value_at, double fraction, std::span<std::uint8_t> is_kept) {
    const std::size_t size = proxies.size();
    const auto cut = static_cast<std::size_t>(fraction * static_cast<double>(size));
    std::vector<double> scratch(proxies.begin(), proxies.end());
    const double low = select_in_place(scratch, cut);
    const double high = select_in_place(std::span(scratch).subspan(cut), size - 1 - (2 * cut));
    constexpr double margin = 1e-10;  // Far more than rounding can reorder.
    struct Edge {
        double from, to;
        std::size_t below = 0;
        std::vector<std::uint32_t> near;
    };
    std::array edges{Edge{low * (1 - margin), low * (1 + margin)}, Edge{high * (1 - margin), high * (1 + margin)}};
    for (std::uint32_t i = 0; i < size; ++i) {
        const auto under = [proxy = proxies[i]](double bound) { return static_cast<std::size_t>(proxy < bound); };
        is_kept[i] &= static_cast<std::uint8_t>(under(edges[1].to) - under(edges[0].from));
        const auto place = [&](Edge& edge) {
            edge.below += under(edge.from);
            if (under(edge.to) != under(edge.from)) {
                edge.near.push_back(i);
            }
        };
        place(edges[0]);
        place(edges[1]);
    }
    for (const auto& [from, to, below, near] : edges) {
        std::vector<double> values(near.size());
        std::ranges::transform(near, values.begin(), value_at);
        const auto ranks = mean_ranks(values);
        for (std::size_t k = 0; k < near.size(); ++k) {
            const double rank = static_cast<double>(below) + ranks[k];
            if (rank < static_cast<double>(cut + 1) || rank > static_cast<double>(size - cut)) {
                is_kept[near[k]] = 0;
            }
        }
    }
}

}  // namespace

double tmm_against(const Library& sample, const Library& reference) {
    const auto genes = positions_where(sample.counts.size(), [&](auto g) {
        return std::min(sample.counts[g] / sample.depth, reference.counts[g] / reference.depth) > 0;
    });
    const auto own = select_genes(sample.counts, genes);
    const auto other = select_genes(reference.counts, genes);
    // Keep these exact forms: rounding decides which values tie, and so which genes are trimmed.
    const auto own_share = [&](std::size_t i) { return own[i] / sample.depth; };
    const auto other_share = [&](std::size_t i) { return other[i] / reference.depth; };
    std::vector<double> folds(genes.size());
    std::vector<double> sizes(genes.size());
    for (std::size_t i = 0; i < genes.size(); ++i) {
        folds[i] = own_share(i) / other_share(i);
        sizes[i] = own_share(i) * other_share(i);
    }
    const auto ratio = [&](std::size_t i) { return std::log2(folds[i]); };
    const auto abundance = [&](std::size_t i) { return (std::log2(own_share(i)) + std::log2(other_share(i))) / 2; };
    // The limit for samples that are alike, and the two trims, are the defaults of `calcNormFactors`.
    if (std::ranges::all_of(folds, [](double fold) { return std::abs(std::log2(fold)) < 1e-6; })) {
        return 1;
    }
    std::vector<std::uint8_t> is_kept(genes.size(), 1);
    trim(folds, ratio, 0.3, is_kept);
    trim(sizes, abundance, 0.05, is_kept);
    double weighted = 0;
    double weight = 0;
    for (const auto i : positions_where(genes.size(), [&](auto k) { return is_kept[k] != 0; })) {
        const double variance = (1 - own_share(i)) / own[i] + (1 - other_share(i)) / other[i];
        weighted += ratio(i) / variance;
        weight += 1 / variance;
    }
    return std::isfinite(weighted / weight) ? std::exp2(weighted / weight) : 1;
}

}  // namespace nof1
