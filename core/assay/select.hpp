#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/assay/counts.hpp"
#include "core/numerics/missing.hpp"

namespace nof1 {

/// The positions, out of `size`, at which `holds` is true.
template <typename Predicate>
[[nodiscard]] std::vector<std::uint32_t> positions_where(std::size_t size, Predicate holds) {
    // No branch, since the processor cannot guess which genes pass.
    std::vector<std::uint32_t> found(size);
    std::size_t count = 0;
    for (std::uint32_t g = 0; g < size; ++g) {
        found[count] = g;
        count += static_cast<std::size_t>(static_cast<bool>(holds(g)));
    }
    found.resize(count);
    return found;
}

/// The genes with a read in some sample.
[[nodiscard]] std::vector<std::uint32_t> detected_genes(const Counts& counts);

/// Those of them whose mean count is at least `min_count`.
[[nodiscard]] std::vector<std::uint32_t> expressed_genes(const Counts& counts, double min_count);

[[nodiscard]] std::vector<double> select_genes(std::span<const double> values, std::span<const std::uint32_t> chosen);
[[nodiscard]] Counts select_genes(const Counts& counts, std::span<const std::uint32_t> chosen);

/// Undoes `select_genes`: puts the values of the chosen genes back in their places, and `others` in the rest.
[[nodiscard]] std::vector<double> expand_genes(std::size_t genes, std::span<const std::uint32_t> chosen,
                                               std::span<const double> values, double others = missing);

}  // namespace nof1
