#include "core/pathways/background.hpp"

#include <algorithm>
#include <ranges>
#include <stdexcept>

#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"

namespace nof1 {

SetBackground set_background(const Changes& changes, std::span<const std::uint32_t> gene_of_row, double min_count) {
    const std::size_t rows = changes.mean.size();
    if (changes.measured.size() != rows || gene_of_row.size() != rows ||
        std::ranges::any_of(gene_of_row, [rows](auto gene) { return gene >= rows; })) {
        throw std::invalid_argument("The changes and the genes' numbers are not over the same rows.");
    }
    const auto enough =
        positions_where(rows, [&](auto g) { return changes.measured[g] && changes.mean[g] >= min_count; });
    const auto order = ascending_order(select_genes(changes.mean, enough));
    std::vector<bool> is_taken(rows);
    std::vector<std::uint32_t> best_first;
    for (const auto place : std::views::reverse(order)) {
        if (const auto row = enough[place]; !is_taken[gene_of_row[row]]) {
            is_taken[gene_of_row[row]] = true;
            best_first.push_back(row);
        }
    }
    // A large set would fill much of a smaller stratum, and so be judged against itself.
    const std::size_t strata = std::clamp<std::size_t>(best_first.size() / 500, 1, 40);
    SetBackground background{std::vector<std::uint8_t>(rows), std::vector<std::uint8_t>(rows)};
    for (std::size_t place = 0; place < best_first.size(); ++place) {
        background.measured[best_first[place]] = 1;
        background.strata[best_first[place]] = static_cast<std::uint8_t>(place * strata / best_first.size());
    }
    return background;
}

std::vector<std::uint32_t> measured_members(const SetBackground& background, std::span<const std::uint32_t> members) {
    if (!members.empty() && std::ranges::max(members) >= background.measured.size()) {
        throw std::invalid_argument("The gene sets and the results are not over the same genes.");
    }
    auto measured = positions_where(members.size(), [&](auto i) { return background.measured[members[i]] != 0; });
    std::ranges::transform(measured, measured.begin(), [members](auto i) { return members[i]; });
    return measured;
}

}  // namespace nof1
