#pragma once

// One sample against other people's, after OUTRIDER (Brechtmann and others 2018) and OutSingle (Salkovic and others
// 2023). Most of a gene's range among people comes from factors that move many genes, such as cell mix and batch. With
// those removed, a change in that gene alone stands out.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/assay/assay.hpp"

namespace nof1::outliers {

/// Fewer references leave too little to fit both the factors and each gene's variance.
inline constexpr std::size_t fewest_references = 10;

/// Every vector has one entry for each gene, missing where it was not tested.
struct GeneResults {
    std::vector<double> log2fc;  ///< Over what the factors predict for this sample.
    std::vector<double> z;       ///< The normal deviate of `p`, with the sign of `log2fc`.
    std::vector<double> p;
    std::vector<double> fdr;  ///< Benjamini and Hochberg's.
    std::vector<double> rank;
    std::vector<double> range_log2fc;  ///< Over the references' mean, with no factor removed.
    std::vector<double> range_z;
    std::vector<double> percentile;  ///< Among the references, from 0 to 100.
};

struct SampleResult {
    std::vector<std::uint32_t> called;  ///< The genes whose fdr is below the cut, surest first.
    /// Of all genes for a case; of the called ones alone, in their order, for a reference.
    GeneResults genes;
    /// How widely its genes scatter about the references' range, before any factor is removed; about 1 is usual.
    double spread = 0;
    double excess_spread = 0;  ///< That over the median reference's.
    bool is_apart = false;     ///< Whether it differs from the references as a whole.
    bool has_many = false;     ///< Whether it has far more calls than the references do.
};

struct Results {
    std::vector<SampleResult> samples;
    std::vector<double> sizes;  ///< What each sample's values were divided by.
    std::vector<double> mean;   ///< Each gene's geometric mean; 0 where it was not tested.
    std::uint32_t factors = 0;
};

/// The first `references` samples are the reference set, and the rest are cases. Each reference is tested as a case
/// would be, against the others.
/// 1. Normalise and log the well-measured genes, and scale each by its standard deviation.
/// 2. Fit principal components, a quarter as many as references, without the tested sample.
/// 3. Take each gene's residual over its moderated error, widened if the sample's residuals are wide as a whole.
/// @throws std::invalid_argument for too few references.
/// @throws std::runtime_error when too few genes are well measured.
[[nodiscard]] Results test_samples(Assay assay, std::size_t references, double cut);

}  // namespace nof1::outliers
