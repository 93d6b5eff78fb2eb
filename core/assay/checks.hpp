#pragma once

// A large table never has to be in memory whole: some samples choose the genes, each sample is then reduced to a small
// profile, and the profiles are checked together.

#include <cstdint>
#include <span>
#include <vector>

#include "core/assay/counts.hpp"

namespace nof1 {

/// Up to 2,000 genes, evenly spaced through the ranks of those with reads enough to compare.
/// @throws std::invalid_argument when there is no sample, or the samples differ in length.
[[nodiscard]] std::vector<std::uint32_t> informative_genes(const Counts& counts);

/// All that the checks keep of one sample.
struct SampleProfile {
    double total = 0;
    std::uint32_t detected = 0;  ///< Genes with a read.
    double fingerprint = 0;      ///< Equal for two samples when one is a multiple of the other.
    std::vector<float> counts;   ///< Of the informative genes.
};

[[nodiscard]] SampleProfile profile_sample(std::span<const double> sample, std::span<const std::uint32_t> genes);

struct SampleQuery {
    std::vector<SampleProfile> profiles;
    std::vector<std::int8_t> group;     ///< 0 for the baseline, 1 for the case, -1 for neither.
    std::vector<std::int32_t> subject;  ///< Equal for the samples of one subject; -1 for none.
};

enum class FindingKind : std::uint8_t {
    identical,          ///< The samples are copies of one another.
    near_empty,         ///< One sample has a small fraction of the others' reads or genes.
    swapped_condition,  ///< One sample, or both of a subject, clearly resemble the other condition.
    swapped_subject,    ///< A baseline and a case, in that order, match each other and not their own subjects.
};

struct SampleFinding {
    FindingKind kind = FindingKind::identical;
    std::vector<std::uint32_t> samples;
};

struct SampleChecks {
    std::vector<float> correlation;  ///< Pearson's, of log counts, samples by samples; 0 with a sample that is flat.
    std::vector<double> pc1;
    std::vector<double> pc2;
    std::vector<double> explained;  ///< Each component's share of the variance.
    std::vector<SampleFinding> findings;
    bool different_subjects = false;  ///< Samples of one condition differ as patients do, and not as replicates.
};

/// @throws std::invalid_argument when there is no sample, or the parts of the query do not match in length.
[[nodiscard]] SampleChecks check_samples(const SampleQuery& query);

}  // namespace nof1
