#include "core/assay/checks/amounts.hpp"

#include <algorithm>
#include <cmath>

#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"

namespace nof1::checks {
namespace {

constexpr double deep_library = 3e7;

Sample amounts_of(std::span<const double> values, ValueKind kind, double scale) {
    Sample amounts(values.size());
    std::ranges::transform(values, amounts.begin(), [=](double value) {
        return std::isnan(value) ? 0 : scale * (kind == ValueKind::log ? std::exp2(value) : value);
    });
    return amounts;
}

}  // namespace

CheckBasis basis_of_amounts(const Assay& assay) {
    std::vector<double> totals;
    totals.reserve(assay.samples());
    for (const auto& sample : assay.values) {
        totals.push_back(total(amounts_of(sample, assay.kind, 1)));
    }
    const double scale = deep_library / std::max(median(totals), 1e-300);
    Counts amounts;
    for (const auto& sample : assay.values) {
        amounts.push_back(amounts_of(sample, assay.kind, scale));
    }
    CheckBasis basis = check_basis(amounts);
    auto complete = basis.genes;
    std::erase_if(complete, [&](auto g) {
        return std::ranges::any_of(assay.values, [g](const auto& sample) { return std::isnan(sample[g]); });
    });
    if (complete.size() >= 100) {
        basis.genes = std::move(complete);
    }
    basis.kind = assay.kind;
    basis.scale = scale;
    return basis;
}

SampleProfile profile_amounts(std::span<const double> sample, const CheckBasis& basis, const SexGenes& sex_genes) {
    SampleProfile profile = profile_counts(amounts_of(sample, basis.kind, basis.scale), basis, sex_genes);
    const double depth = profile.total / std::max(total(basis.typical), 1.0);
    for (std::size_t i = 0; i < basis.genes.size(); ++i) {
        if (std::isnan(sample[basis.genes[i]])) {
            profile.counts[i] = static_cast<float>(depth * basis.typical[basis.genes[i]]);
        }
    }
    // Where values go missing, a protein that was not seen may well be there.
    if (std::ranges::any_of(sample, [](double value) { return std::isnan(value); })) {
        profile.xist_reads = profile.y_reads = missing;
    }
    return profile;
}

}  // namespace nof1::checks
