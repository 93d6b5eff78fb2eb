#include "core/assay/checks.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <stdexcept>

#include "core/assay/checks/overview.hpp"
#include "core/assay/checks/resemblance.hpp"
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

}  // namespace

std::vector<std::uint32_t> informative_genes(const Counts& counts) {
    if (counts.empty() || std::ranges::any_of(counts, [&](const Sample& s) { return s.size() != counts[0].size(); })) {
        throw std::invalid_argument("Choosing genes needs one or more samples over the same genes.");
    }
    std::vector<double> totals(counts.size());
    std::ranges::transform(counts, totals.begin(), total);
    const double depth = median(totals);
    std::vector<double> means(counts.front().size());
    for (std::size_t j = 0; j < counts.size(); ++j) {
        const double scale = totals[j] > 0 ? std::max(depth, 1.0) / totals[j] / static_cast<double>(counts.size()) : 0;
        std::ranges::transform(means, counts[j], means.begin(),
                               [scale](double sum, double count) { return sum + count * scale; });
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
    return genes;
}

SampleProfile profile_sample(std::span<const double> sample, std::span<const std::uint32_t> genes) {
    if (!genes.empty() && std::ranges::max(genes) >= sample.size()) {
        throw std::invalid_argument("The chosen genes are not this sample's.");
    }
    const auto counts = select_genes(sample, genes);
    SampleProfile profile{.total = total(sample), .counts = {counts.begin(), counts.end()}};
    std::uint64_t hash = 0;
    for (const double count : sample) {
        profile.detected += count > 0 ? 1 : 0;
        const auto share = static_cast<float>(count > 0 ? count / profile.total : 0);
        hash = Random(hash ^ std::bit_cast<std::uint32_t>(share))();
    }
    profile.fingerprint = static_cast<double>(hash >> 11U);  // The 53 bits that a double holds.
    return profile;
}

SampleChecks check_samples(const SampleQuery& query) {
    const auto& profiles = query.profiles;
    if (profiles.empty() || query.group.size() != profiles.size() || query.subject.size() != profiles.size() ||
        std::ranges::any_of(profiles, [&](const auto& p) { return p.counts.size() != profiles[0].counts.size(); })) {
        throw std::invalid_argument("Checking samples needs a profile, a group and a subject for each.");
    }
    const auto logs = checks::log_profiles(profiles);
    SampleChecks result{.correlation = checks::correlations(logs.values), .findings = find_identical(profiles)};
    checks::add_components(logs.values, result);

    // A sample with a finding is left out of the later checks, where it would cast doubt on others.
    checks::Labelling labels{query.group, query.subject};
    const auto report = [&](const std::vector<SampleFinding>& findings) {
        for (const auto& finding : findings) {
            result.findings.push_back(finding);
            for (const auto j : finding.samples) {
                labels.group[j] = -1;
            }
        }
    };
    report(find_near_empty(profiles));
    report(checks::find_swapped_conditions(logs, labels));
    result.different_subjects = checks::are_different_subjects(logs, labels);
    if (result.different_subjects) {
        report(checks::find_swapped_subjects(logs, labels));
    }
    return result;
}

}  // namespace nof1
