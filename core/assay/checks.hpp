#pragma once

// A large table never has to be in memory whole: some samples choose the genes, each sample is then reduced to a small
// profile, and the profiles are checked together.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/assay/assay.hpp"
#include "core/assay/counts.hpp"
#include "core/numerics/missing.hpp"

namespace nof1 {

/// What every sample is measured on, and against.
struct CheckBasis {
    std::vector<std::uint32_t> genes;  ///< Up to 2,000, evenly spaced through the ranks of those with reads enough.
    Sample typical;                    ///< Each gene's median count, at the median depth.
    ValueKind kind = ValueKind::counts;
    double scale = 1;  ///< What values other than counts were multiplied by, here and in the profiles.
};

/// @throws std::invalid_argument when there is no sample, or the samples differ in length.
[[nodiscard]] CheckBasis check_basis(const Counts& counts);

/// The rows that tell the sexes apart. Either list may be empty.
struct SexGenes {
    std::vector<std::uint32_t> xist;
    std::vector<std::uint32_t> y;
};

/// All that the checks keep of one sample.
struct SampleProfile {
    double total = 0;
    std::uint32_t detected = 0;  ///< Genes with a read.
    double fingerprint = 0;      ///< Equal for two samples when one is a multiple of the other.
    std::vector<float> counts;   ///< Of the basis's genes.
    double copies = 1;           ///< As `duplication` and `background` find them against the typical sample.
    double background = 0;
    double xist_reads = missing;  ///< Missing when the table has no such gene.
    double y_reads = missing;
};

/// All of a profile but the faults that only a library of reads can have.
[[nodiscard]] SampleProfile profile_counts(std::span<const double> sample, const CheckBasis& basis,
                                           const SexGenes& sex_genes);

/// @throws std::invalid_argument when the basis and the sex genes are not over this sample's genes.
[[nodiscard]] SampleProfile profile_sample(std::span<const double> sample, const CheckBasis& basis,
                                           const SexGenes& sex_genes = {});

struct SampleQuery {
    std::vector<SampleProfile> profiles;
    std::vector<std::int8_t> group;     ///< 0 for the baseline, 1 for the case, -1 for neither.
    std::vector<std::int32_t> subject;  ///< Equal for the samples of one subject; -1 for none.
    bool are_reads = true;
};

enum class FindingKind : std::uint8_t {
    identical,          ///< The samples are copies of one another.
    near_empty,         ///< One sample has a small fraction of the others' reads or genes.
    duplicated,         ///< One sample counts each molecule many times; the value is how many.
    background,         ///< One sample has reads in every gene; the value is how many.
    gappy,              ///< One sample lacks many features that the others have; the value is the share.
    outlier,            ///< One sample is unlike either condition; the value is its distance over the usual one.
    different_sex,      ///< A subject's two samples look male and female, in that order.
    swapped_condition,  ///< One sample, or both of a subject, clearly resemble the other condition.
    swapped_subject,    ///< A baseline and a case, in that order, match each other and not their own subjects.
};

/// The word for each kind, in order.
inline constexpr std::array finding_kind_words{"identical",     "near-empty",        "duplicated",
                                               "background",    "many-missing",      "outlier",
                                               "different-sex", "swapped-condition", "swapped-subject"};

struct SampleFinding {
    FindingKind kind = FindingKind::identical;
    std::vector<std::uint32_t> samples;
    double value = missing;
};

struct SampleChecks {
    std::vector<float> correlation;  ///< Pearson's, of log counts, samples by samples; 0 with a sample that is flat.
    std::vector<float> sizes;        ///< What each sample's counts are divided by to match the median sample's.
    std::vector<double> pc1;
    std::vector<double> pc2;
    std::vector<double> explained;  ///< Each component's share of the variance.
    std::vector<SampleFinding> findings;
    std::vector<FindingKind> sought;  ///< The checks that these samples allowed. Nothing is known of the rest.
    bool different_subjects = false;  ///< Samples of one condition differ as patients do, and not as replicates.
    bool pairs_unalike = false;       ///< Nothing in the values ties a subject's two samples together.
};

/// @throws std::invalid_argument when there is no sample, or the parts of the query do not match in length.
[[nodiscard]] SampleChecks check_samples(const SampleQuery& query);

}  // namespace nof1
