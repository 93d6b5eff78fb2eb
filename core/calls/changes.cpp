#include "core/calls/changes.hpp"

#include <utility>

#include "core/assay/normalise.hpp"
#include "core/assay/select.hpp"

namespace nof1 {

Changes measure_changes(Contrast contrast) {
    TwoGroups groups = two_groups(std::move(contrast));
    std::vector<std::uint8_t> measured(groups.genes());
    for (const auto g : detected_genes(groups.counts)) {
        measured[g] = 1;
    }
    const TwoGroups scaled = tmm_scaled(std::move(groups));
    return {log2_ratios(scaled), gene_means(scaled.counts), std::move(measured)};
}

}  // namespace nof1
