#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace nof1::adaptive {

/// The median of a squared standard normal, which turns a median of squares into a variance.
inline constexpr double median_chi_square = 0.4549;

/// Fewer genes than this cannot show how noisy a pair is.
inline constexpr std::size_t enough_genes = 200;

/// The data that the model is fitted to: one entry for each gene with a read.
struct Ratios {
    std::vector<double> y;                     ///< Natural log of case over baseline, with the depths evened out.
    std::vector<double> v;                     ///< The variance of y from the sampling of reads alone.
    std::vector<double> x;                     ///< log10 of the gene's reads.
    std::vector<std::uint32_t> well_measured;  ///< The genes with reads enough to show biological noise.
};

[[nodiscard]] Ratios log_ratios(std::span<const double> baseline, std::span<const double> cases);

/// The same for log2 values, none of them missing. `x` is a feature's percentile, laid over the range of 10 to 10,000
/// reads. What stands for the sampling variance is the part of the noise that follows abundance.
[[nodiscard]] Ratios ratios_of_logs(std::span<const double> baseline, std::span<const double> cases);

/// How many times wider, in variance, the noise is on one side of the centre: positive for the genes that are higher,
/// negative for the lower, and ±1 for neither. A bias by GC content drags many genes one way, and a few of them far.
[[nodiscard]] double lopsidedness(const Ratios& ratios);

/// What is assumed about biological noise before the pair is fitted. A panel sharpens all of it.
struct NoiseModel {
    std::vector<double> relative;   ///< Each gene's variance against others of its expression.
    std::vector<double> explained;  ///< The variance, by gene, up to which `relative` holds; 0 without a panel.
    double log_sd = 0.8;            ///< Of ln gene-wise variance; as measured in yeast, and more than in MCF7.
    double scale = 1.058;           ///< Converts a median-based variance to that of a mixture with this log_sd.
    double cap = 0;                 ///< Beyond `explained`, only this much of the variance differs from gene to gene.
    double lopsidedness = 1;
    double least = 0;  ///< The smallest variance assumed.
};

}  // namespace nof1::adaptive
