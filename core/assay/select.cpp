#include "core/assay/select.hpp"

#include <algorithm>
#include <functional>
#include <limits>

namespace nof1 {

std::vector<std::uint32_t> detected_genes(const Counts& counts) { return expressed_genes(counts, 0); }

std::vector<std::uint32_t> expressed_genes(const Counts& counts, double min_count) {
    std::vector<double> reads(counts.front().size());
    for (const auto& sample : counts) {
        std::ranges::transform(reads, sample, reads.begin(), std::plus{});
    }
    const double least =
        std::max(min_count * static_cast<double>(counts.size()), std::numeric_limits<double>::denorm_min());
    return positions_where(reads.size(), [&](std::uint32_t g) { return reads[g] >= least; });
}

std::vector<double> select_genes(std::span<const double> values, std::span<const std::uint32_t> chosen) {
    std::vector<double> selected(chosen.size());
    std::ranges::transform(chosen, selected.begin(), [&](std::uint32_t g) { return values[g]; });
    return selected;
}

Counts select_genes(const Counts& counts, std::span<const std::uint32_t> chosen) {
    Counts selected(counts.size());
    std::ranges::transform(counts, selected.begin(),
                           [&](const Sample& sample) { return select_genes(sample, chosen); });
    return selected;
}

std::vector<double> expand_genes(std::size_t genes, std::span<const std::uint32_t> chosen,
                                 std::span<const double> values, double others) {
    std::vector<double> all(genes, others);
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        all[chosen[i]] = values[i];
    }
    return all;
}

}  // namespace nof1
