#include "core/assay/distinct_rows.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <stdexcept>
#include <string>

namespace nof1 {

DistinctRows::DistinctRows(const Counts& counts) : samples_(counts.size()), of_genes_(counts.front().size()) {
    // A hash table with linear probing, at most half full.
    constexpr auto vacant = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> slots(std::bit_ceil(2 * of_genes_.size()), vacant);
    const std::size_t mask = slots.size() - 1;
    counts_.reserve(of_genes_.size() * samples_);
    std::vector<double> row(samples_);
    for (std::size_t g = 0; g < of_genes_.size(); ++g) {
        std::uint64_t hash = 0;
        for (std::size_t j = 0; j < samples_; ++j) {
            row[j] = counts[j][g] + 0.0;  // Turns -0 into 0.
            hash ^= std::bit_cast<std::uint64_t>(row[j]);
            hash = (hash ^ (hash >> 32U)) * 0x9E3779B97F4A7C15U;
        }
        auto slot = static_cast<std::size_t>(hash >> 32U) & mask;
        while (slots[slot] != vacant && !std::ranges::equal((*this)[slots[slot]], row)) {
            slot = (slot + 1) & mask;
        }
        if (slots[slot] == vacant) {
            if (total(row) > 1e15) {
                throw std::invalid_argument("Gene " + std::to_string(g + 1) +
                                            " has over 10^15 reads, which is too many to be a count.");
            }
            slots[slot] = static_cast<std::uint32_t>(size());
            repeats_.push_back(0);
            counts_.insert(counts_.end(), row.begin(), row.end());
        }
        of_genes_[g] = slots[slot];
        ++repeats_[slots[slot]];
    }
}

}  // namespace nof1
