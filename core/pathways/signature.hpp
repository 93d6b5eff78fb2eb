#pragma once

// A list of genes that was chosen before the data were seen. It is judged against the other genes of the same contrast.

#include <cstdint>
#include <span>
#include <vector>

#include "core/calls/evidence.hpp"
#include "core/numerics/missing.hpp"
#include "core/pathways/background.hpp"

namespace nof1 {

struct Signature {
    std::vector<std::uint32_t> genes;
    std::vector<std::int8_t> expected;  ///< +1 to rise, -1 to fall, or 0 to change either way.
};

/// Everything is missing when none of the genes was measured.
struct SignatureTest {
    /// The genes' mean log2 change the expected way. A gene with no direction adds how much more it changed than the
    /// average gene.
    double score = missing;
    double z = missing;  ///< Positive when the genes stand out as expected.
    double p = missing;  ///< Two-sided.
    std::uint32_t size = 0;
    std::vector<double> gene_log2fc;  ///< These follow the signature's genes, and are missing where not measured.
    std::vector<double> gene_p;
    std::vector<double> gene_fdr;  ///< Benjamini and Hochberg's, over this signature alone.
};

/// `evidence` gives each gene's rank and direction. `p` holds the method's p-values; where it has none, as for one
/// pair, a gene's is the share of all genes that rank as well.
/// @throws std::invalid_argument when the arguments are not over the same genes.
[[nodiscard]] std::vector<SignatureTest> test_signatures(std::span<const Signature> signatures,
                                                         const SetBackground& background,
                                                         std::span<const double> log2fc, const Evidence& evidence,
                                                         std::span<const double> p);

/// The normal band of each set's mean change, given its genes' own, whose moves are correlated as in a signature.
/// @throws std::invalid_argument when a member is no row of the assay.
[[nodiscard]] std::vector<double> set_bands(const std::vector<std::vector<std::uint32_t>>& sets,
                                            const SetBackground& background, std::span<const double> band);

}  // namespace nof1
