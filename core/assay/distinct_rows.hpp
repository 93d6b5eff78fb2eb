#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/assay/counts.hpp"

namespace nof1 {

/// The distinct rows of a count table, each with its counts side by side. Genes with the same counts get the same
/// result from most methods, and in a pair about half of the genes repeat another.
class DistinctRows {
  public:
    /// @throws std::invalid_argument for a gene with more reads than a double can count one by one.
    explicit DistinctRows(const Counts& counts);

    [[nodiscard]] std::size_t size() const { return repeats_.size(); }
    [[nodiscard]] std::size_t samples() const { return samples_; }
    [[nodiscard]] std::span<const double> operator[](std::size_t row) const {
        return std::span(counts_).subspan(row * samples_, samples_);
    }

    /// How many genes have this row.
    [[nodiscard]] double repeats(std::size_t row) const { return repeats_[row]; }

    /// Each gene's row.
    [[nodiscard]] std::span<const std::uint32_t> of_genes() const { return of_genes_; }

    /// Turns one value per row into one per gene.
    template <typename Value>
    [[nodiscard]] std::vector<Value> by_gene(const std::vector<Value>& by_row) const {
        std::vector<Value> values(of_genes_.size());
        for (std::size_t g = 0; g < values.size(); ++g) {
            values[g] = by_row[of_genes_[g]];
        }
        return values;
    }

  private:
    std::size_t samples_;
    std::vector<double> counts_;
    std::vector<std::uint32_t> repeats_;
    std::vector<std::uint32_t> of_genes_;
};

}  // namespace nof1
