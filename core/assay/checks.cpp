#include "core/assay/checks.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <stdexcept>
#include <utility>

#include "core/assay/checks/amounts.hpp"
#include "core/assay/checks/overview.hpp"
#include "core/assay/checks/pairing.hpp"
#include "core/assay/checks/resemblance.hpp"
#include "core/assay/library_faults.hpp"
#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/random.hpp"

namespace nof1 {
namespace {

/// The upper of the middle two, so that of two samples it is the fuller.
template <typename Measure>
double typical(std::span<const SampleProfile> profiles, Measure measure) {
    std::vector<double> values(profiles.size());
    std::ranges::transform(profiles, values.begin(), measure);
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The limits lie well below a sample that is merely shallow, which normalisation copes with.
std::vector<SampleFinding> find_near_empty(std::span<const SampleProfile> profiles) {
    const double reads = typical(profiles, &SampleProfile::total);
    const double genes = typical(profiles, &SampleProfile::detected);
    std::vector<SampleFinding> findings;
    for (std::uint32_t j = 0; j < profiles.size(); ++j) {
        if (profiles[j].total <= reads / 20 || profiles[j].detected < genes / 4) {
            findings.push_back({FindingKind::near_empty, {j}});
        }
    }
    return findings;
}

std::vector<SampleFinding> find_gappy(std::span<const SampleProfile> profiles) {
    const double usual = typical(profiles, &SampleProfile::detected);
    std::vector<SampleFinding> findings;
    for (std::uint32_t j = 0; j < profiles.size(); ++j) {
        // Runs of one sample differ by about a tenth. Beyond three quarters, the sample is found to be near empty.
        if (const double lacking = 1 - profiles[j].detected / usual; lacking > 0.3 && lacking <= 0.75) {
            findings.push_back({FindingKind::gappy, {j}, lacking});
        }
    }
    return findings;
}

std::vector<SampleFinding> find_identical(std::span<const SampleProfile> profiles) {
    std::map<double, std::vector<std::uint32_t>> copies;
    for (std::uint32_t j = 0; j < profiles.size(); ++j) {
        // With reads in one gene, any sample is a multiple of any other.
        if (profiles[j].detected > 1) {
            copies[profiles[j].fingerprint].push_back(j);
        }
    }
    std::vector<SampleFinding> findings;
    for (const auto& [fingerprint, samples] : copies) {
        if (samples.size() > 1) {
            findings.push_back({FindingKind::identical, samples});
        }
    }
    std::ranges::sort(findings, {}, &SampleFinding::samples);
    return findings;
}

/// The samples whose `measure` of a fault is above that of a sound library.
checks::Findings find_faulty(std::span<const SampleProfile> profiles, FindingKind kind,
                             double SampleProfile::* measure) {
    if (profiles.size() < 2 || typical(profiles, &SampleProfile::detected) < fewest_for_faults) {
        return {};
    }
    std::vector<SampleFinding> findings;
    for (std::uint32_t j = 0; j < profiles.size(); ++j) {
        if (profiles[j].*measure > SampleProfile{}.*measure) {
            findings.push_back({kind, {j}, profiles[j].*measure});
        }
    }
    return findings;
}

/// Tumours may lose Y or XIST, but hardly trade one for the other, and their stroma keeps some of each.
checks::Findings find_different_sexes(std::span<const SampleProfile> profiles, const checks::Labelling& labels) {
    const auto [baselines, cases] = checks::pairs_of(labels);
    if (baselines.empty() || std::ranges::any_of(profiles, [](const auto& one) { return std::isnan(one.y_reads); })) {
        return {};
    }
    const auto share = [&](std::uint32_t j, double SampleProfile::* reads) {
        return (profiles[j].*reads + 1) / profiles[j].total;
    };
    const auto look_male_and_female = [&](std::uint32_t male, std::uint32_t female) {
        // A man's tissues have 50 to 1,000 reads a million in these genes, and a woman's under 2.
        const double y = share(male, &SampleProfile::y_reads);
        const bool has_xist = profiles[male].xist_reads + profiles[female].xist_reads >= 20;
        return y > 1e-5 && y > 30 * share(female, &SampleProfile::y_reads) &&
               (!has_xist || share(female, &SampleProfile::xist_reads) > 5 * share(male, &SampleProfile::xist_reads));
    };
    std::vector<SampleFinding> findings;
    for (std::size_t i = 0; i < baselines.size(); ++i) {
        for (const auto& [male, female] : {std::pair(baselines[i], cases[i]), std::pair(cases[i], baselines[i])}) {
            if (look_male_and_female(male, female)) {
                findings.push_back({FindingKind::different_sex, {male, female}});
            }
        }
    }
    return findings;
}

}  // namespace

CheckBasis check_basis(const Counts& counts) {
    if (counts.empty() || std::ranges::any_of(counts, [&](const Sample& s) { return s.size() != counts[0].size(); })) {
        throw std::invalid_argument("Choosing genes needs one or more samples over the same genes.");
    }
    std::vector<double> totals(counts.size());
    std::ranges::transform(counts, totals.begin(), total);
    const double depth = median(totals);
    std::vector<double> scales(counts.size());
    std::ranges::transform(totals, scales.begin(),
                           [&](double sum) { return sum > 0 ? std::max(depth, 1.0) / sum : 0; });
    std::vector<double> means(counts.front().size());
    Sample typical(means.size());
    std::vector<double> scaled(counts.size());
    for (std::size_t g = 0; g < means.size(); ++g) {
        std::ranges::transform(counts, scales, scaled.begin(), [g](const Sample& s, double by) { return s[g] * by; });
        means[g] = total(scaled) / static_cast<double>(counts.size());
        typical[g] = means[g] > 0 ? median_in_place(scaled) : 0;
    }
    const auto at_least = [&](double reads) {
        return static_cast<std::size_t>(std::ranges::count_if(means, [reads](double mean) { return mean >= reads; }));
    };
    constexpr double well_expressed = 30;  // Reads at which sampling noise is under a fifth of the count.
    constexpr std::size_t fewest = 500;    // Shallow data give their best genes, whatever their reads.
    constexpr std::size_t most = 2000;     // Keeps the profiles of thousands of samples small.
    const std::size_t candidates = std::max(at_least(well_expressed), std::min(at_least(1e-9), fewest));
    const std::size_t wanted = std::min(candidates, most);
    const auto order = ascending_order(means);
    std::vector<std::uint32_t> genes(wanted);
    for (std::size_t i = 0; i < wanted; ++i) {
        genes[i] = order[order.size() - 1 - i * candidates / wanted];
    }
    std::ranges::sort(genes);
    return {std::move(genes), std::move(typical)};
}

SampleProfile profile_counts(std::span<const double> sample, const CheckBasis& basis, const SexGenes& sex_genes) {
    const auto is_outside = [&](const auto& rows) { return !rows.empty() && std::ranges::max(rows) >= sample.size(); };
    if (basis.typical.size() != sample.size() || is_outside(basis.genes) || is_outside(sex_genes.xist) ||
        is_outside(sex_genes.y)) {
        throw std::invalid_argument("The chosen genes are not this sample's.");
    }
    const auto reads_in = [&](const auto& rows) { return rows.empty() ? missing : total(select_genes(sample, rows)); };
    const auto counts = select_genes(sample, basis.genes);
    SampleProfile profile{.total = total(sample),
                          .counts = {counts.begin(), counts.end()},
                          .xist_reads = reads_in(sex_genes.xist),
                          .y_reads = reads_in(sex_genes.y)};
    std::uint64_t hash = 0;
    for (const double count : sample) {
        profile.detected += count > 0 ? 1 : 0;
        const auto share = static_cast<float>(count > 0 ? count / profile.total : 0);
        hash = Random(hash ^ std::bit_cast<std::uint32_t>(share))();
    }
    profile.fingerprint = static_cast<double>(hash >> 11U);  // The 53 bits that a double holds.
    return profile;
}

SampleProfile profile_sample(std::span<const double> sample, const CheckBasis& basis, const SexGenes& sex_genes) {
    if (basis.kind != ValueKind::counts) {
        return checks::profile_amounts(sample, basis, sex_genes);
    }
    SampleProfile profile = profile_counts(sample, basis, sex_genes);
    profile.copies = duplication(sample, basis.typical);
    // Against a duplicated library, which misses its rarer genes, any other seems to have a background.
    if (profile.copies == 1 && duplication(basis.typical, sample) == 1) {
        profile.background = background(sample, basis.typical).reads;
    }
    return profile;
}

SampleChecks check_samples(const SampleQuery& query) {
    const auto& profiles = query.profiles;
    if (profiles.empty() || query.group.size() != profiles.size() || query.subject.size() != profiles.size() ||
        std::ranges::any_of(profiles, [&](const auto& p) { return p.counts.size() != profiles[0].counts.size(); })) {
        throw std::invalid_argument("Checking samples needs a profile, a group and a subject for each.");
    }
    const auto logs = checks::log_profiles(profiles);
    SampleChecks result{.correlation = checks::correlations(logs.values),
                        .sizes = {logs.sizes.begin(), logs.sizes.end()}};
    checks::add_components(logs.values, result);

    // A sample with a finding is left out of the later checks, where it would cast doubt on others.
    checks::Labelling labels{query.group, query.subject};
    const auto report = [&](FindingKind kind, const checks::Findings& findings) {
        if (!findings) {
            return;
        }
        result.sought.push_back(kind);
        for (const auto& finding : *findings) {
            result.findings.push_back(finding);
            for (const auto j : finding.samples) {
                labels.group[j] = -1;
            }
        }
    };
    using enum FindingKind;
    report(identical, find_identical(profiles));
    report(near_empty, find_near_empty(profiles));
    if (query.are_reads) {
        report(duplicated, find_faulty(profiles, duplicated, &SampleProfile::copies));
        report(background, find_faulty(profiles, background, &SampleProfile::background));
    } else {
        report(gappy, find_gappy(profiles));
    }
    report(different_sex, find_different_sexes(profiles, labels));
    report(outlier, checks::find_outliers(logs, labels));
    report(swapped_condition, checks::find_swapped_conditions(logs, labels));
    result.different_subjects = checks::are_different_subjects(logs, labels);
    result.pairs_unalike = checks::are_pairs_unalike(logs, labels);
    report(swapped_subject, checks::find_swapped_subjects(logs, labels));
    return result;
}

}  // namespace nof1
