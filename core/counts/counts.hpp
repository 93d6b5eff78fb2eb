#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace nof1 {

/// Reads of one sample, gene by gene. Estimated counts may be fractional.
using Sample = std::vector<double>;

/// Samples over the same genes.
using Counts = std::vector<Sample>;

/// Two groups of samples. Every fold change is the case over the baseline.
struct Comparison {
    Counts counts;  ///< The baseline's samples, then the case's.
    std::size_t baseline_size = 1;

    [[nodiscard]] std::size_t genes() const { return counts.front().size(); }
    [[nodiscard]] std::size_t samples() const { return counts.size(); }
    [[nodiscard]] std::size_t case_size() const { return counts.size() - baseline_size; }
    [[nodiscard]] bool is_pair() const { return counts.size() == 2; }
    [[nodiscard]] std::span<const Sample> baseline() const { return std::span(counts).first(baseline_size); }
    [[nodiscard]] std::span<const Sample> cases() const { return std::span(counts).subspan(baseline_size); }
};

[[nodiscard]] double total(std::span<const double> sample);

/// @throws std::invalid_argument for unequal lengths, a negative or non-finite count, or a sample with no reads.
void check_counts(const Counts& counts);

/// @throws std::invalid_argument as check_counts does, and when a group has no sample.
void check_comparison(const Comparison& comparison);

}  // namespace nof1
