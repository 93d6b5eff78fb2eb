#include "core/pathways/cell_mix.hpp"

#include <algorithm>
#include <cmath>

#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"
#include "core/pathways/overlap.hpp"

namespace nof1 {
namespace {

// Regulation moves some of a cell type's markers, and a change in the mix moves nearly all.
constexpr double least_log2fc = 1.5;
constexpr double least_agreeing = 0.8;
constexpr double most_fdr = 1e-3;

}  // namespace

std::vector<CellShift> shifted_cell_types(const SetQuery& markers, std::span<const double> log2fc) {
    const SetTest test = rank_sum_test(markers, log2fc);
    const auto sure = positions_where(test.fdr.size(), [&](auto set) { return test.fdr[set] < most_fdr; });
    if (sure.empty()) {
        return {};
    }
    auto all = select_genes(log2fc, positions_where(log2fc.size(), [&](auto g) { return markers.measured[g] != 0; }));
    const double centre = quantile_in_place(all, 0.5);
    std::vector<CellShift> shifts;
    for (const auto set : sure) {
        auto changes = select_genes(log2fc, measured_members(markers, markers.sets[set]));
        const double shift = quantile_in_place(changes, 0.5) - centre;
        const auto agreeing =
            std::ranges::count_if(changes, [&](double change) { return (change - centre) * shift > 0; });
        if (std::abs(shift) >= least_log2fc &&
            static_cast<double>(agreeing) >= least_agreeing * static_cast<double>(changes.size())) {
            shifts.push_back({set, shift});
        }
    }
    std::ranges::stable_sort(shifts, {}, [](const CellShift& one) { return -std::abs(one.log2fc); });
    std::vector<std::uint32_t> order(shifts.size());
    std::ranges::transform(shifts, order.begin(), &CellShift::set);
    const auto under = fold_sets(markers, order, test.direction);
    std::erase_if(shifts, [&](const CellShift& one) { return under[one.set] >= 0; });
    return shifts;
}

}  // namespace nof1
