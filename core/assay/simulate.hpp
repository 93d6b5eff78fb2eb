#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/assay/counts.hpp"

namespace nof1 {

/// What has gone wrong with the first pair.
enum class Fault : std::uint8_t {
    none,
    swapped,     ///< Its two labels.
    background,  ///< The case has stray reads in every gene, as from genomic DNA.
    duplicates,  ///< The case had little RNA, and each molecule was read many times.
};

struct SimulationOptions {
    std::size_t genes = 10'000;
    std::size_t replicates = 1;  ///< Samples in each condition.
    bool cohort = false;         ///< Whether each pair of samples is another subject, and not a replicate.
    double changed = 0.1;        ///< The share of genes that change, up to 0.6.
    double bcv = 0.15;           ///< Biological coefficient of variation of a typical well-expressed gene.
    double effect = 2;           ///< The median size of a change, in log2 units.
    double depth = 1e7;          ///< Mean reads per sample.
    std::uint32_t seed = 1;
    /// Makes the case's samples later and later times. Every other change fades, and the rest build up.
    bool series = false;
    bool intensities = false;  ///< Gives a mass spectrometer's values, with the faintest missing, in place of counts.
    Fault fault = Fault::none;
};

struct Simulation {
    Counts counts;               ///< The baseline's samples, then the case's in the same order.
    std::vector<double> log2fc;  ///< The true shared change; 0 for an unchanged gene.
    /// For each subject of a cohort, the genes with a large change of its own.
    std::vector<std::vector<std::uint32_t>> private_genes;
    /// Likewise, all that changed in it: those, and most of the shared ones.
    std::vector<std::vector<std::uint32_t>> changed_genes;
    std::vector<std::vector<std::uint32_t>> gene_sets;
    std::vector<std::int8_t> gene_set_direction;  ///< +1 or -1 for a set planted with changed genes, otherwise 0.
};

/// Negative binomial counts with known truth.
/// @throws std::invalid_argument naming the option that is out of range.
[[nodiscard]] Simulation simulate(const SimulationOptions& options);

}  // namespace nof1
