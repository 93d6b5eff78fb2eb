#pragma once

// Faults of one library that show against another over the same genes: its partner, or a typical sample.

#include <cstddef>
#include <span>

namespace nof1 {

/// Fewer genes than this cannot show a fault of the whole library.
inline constexpr std::size_t fewest_for_faults = 1000;

/// How many times each molecule was counted, as after too many cycles of PCR or a rescaling; 1 for a sound library.
/// Such a library has hardly a gene with one or two reads, and yet misses genes that `other` sees well.
[[nodiscard]] double duplication(std::span<const double> sample, std::span<const double> other);

/// Reads that fall on every gene whether or not it is expressed, as from genomic DNA.
struct Background {
    double reads = 0;   ///< In a typical gene, beyond any that the other library has; 0 when none was found.
    double log_sd = 0;  ///< How uneven they are from gene to gene.
    double depth = 1;   ///< The library's depth over the other's.
};

/// Compares the lowest counts of the two libraries, where a sound one has zeros.
[[nodiscard]] Background background(std::span<const double> sample, std::span<const double> other);

}  // namespace nof1
