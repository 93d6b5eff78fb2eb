#include "core/calls/cohort.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <utility>

#include "core/assay/logs.hpp"
#include "core/assay/normalise.hpp"
#include "core/assay/select.hpp"
#include "core/calls/cohort/consensus.hpp"
#include "core/calls/cohort/subgroups.hpp"
#include "core/methods/adaptive/mend.hpp"

namespace nof1::cohort {
namespace {

/// The share of all genes that a chosen set of patients must have in common. Sets that were chosen among real null
/// pairs had a tenth of this at most.
constexpr double least_shared = 0.02;

/// Keeps the surer of the two rates of each gene.
Help merged(const Help& first, const Help& second) {
    std::map<std::uint32_t, std::pair<float, float>> best;
    for (const Help* help : {&first, &second}) {
        for (std::size_t k = 0; k < help->genes.size(); ++k) {
            const std::pair found(help->q[k], help->expected[k]);
            auto& kept = best.try_emplace(help->genes[k], found).first->second;
            kept = std::min(kept, found);
        }
    }
    Help help;
    for (const auto& [gene, found] : best) {
        help.genes.push_back(gene);
        help.q.push_back(found.first);
        help.expected.push_back(found.second);
    }
    return help;
}

/// So large that a ratio with it says nothing.
constexpr float unmeasured_variance = 1e4;

Genes choose_logs(const Logs& logs) {
    Genes genes{positions_where(logs.front().size(), [&](auto g) {
        const auto lacking = std::ranges::count_if(logs, [g](const auto& sample) { return std::isnan(sample[g]); });
        return 2 * static_cast<std::size_t>(lacking) <= logs.size();
    })};
    genes.reads = percentiles(select_genes(measured_means(logs), genes.rows));
    std::ranges::transform(genes.reads, genes.reads.begin(), [](double share) { return std::pow(10, 1 + 3 * share); });
    return genes;
}

PatientRatios ratios_of_logs(const Logs& pair) {
    const std::size_t size = pair[0].size();
    PatientRatios all{std::vector<float>(size), std::vector<float>(size, unmeasured_variance)};
    const auto both = positions_where(size, [&](auto g) { return !std::isnan(pair[0][g] + pair[1][g]); });
    if (!both.empty()) {
        const auto ratios = adaptive::ratios_of_logs(select_genes(pair[0], both), select_genes(pair[1], both));
        for (std::size_t i = 0; i < both.size(); ++i) {
            all.y[both[i]] = static_cast<float>(ratios.y[i]);
            all.v[both[i]] = static_cast<float>(ratios.v[i]);
        }
    }
    return all;
}

/// The cohort may suggest a change, but never stand in for a value that the patient lacks.
Help where_measured(const Help& help, const PatientRatios& patient, std::span<const std::uint32_t> rows) {
    Help kept;
    for (std::size_t k = 0; k < help.genes.size(); ++k) {
        if (patient.v[help.genes[k]] < unmeasured_variance) {
            kept.genes.push_back(rows[help.genes[k]]);
            kept.q.push_back(help.q[k]);
            kept.expected.push_back(help.expected[k]);
        }
    }
    return kept;
}

}  // namespace

Genes choose_genes(Assay assay) {
    if (assay.kind != ValueKind::counts) {
        return choose_logs(log_values(std::move(assay)));
    }
    const Counts& counts = assay.values;
    check_counts(counts);
    Genes genes{expressed_genes(counts, 5)};
    genes.reads = select_genes(gene_means(counts), genes.rows);
    std::ranges::transform(genes.reads, genes.reads.begin(), [](double mean) { return 2 * mean; });
    return genes;
}

PatientRatios patient_ratios(Assay pair, std::span<const std::uint32_t> rows) {
    const Counts& values = pair.values;
    if (values.size() != 2 || std::ranges::any_of(rows, [&](auto row) { return row >= values[0].size(); })) {
        throw std::invalid_argument("A patient needs two samples that have the cohort's genes.");
    }
    if (pair.kind != ValueKind::counts) {
        return ratios_of_logs(select_genes(log_values(std::move(pair)), rows));
    }
    check_counts(values);
    const auto ratios = adaptive::MendedPair(values[0], values[1]).ratios(rows);
    return {{ratios.y.begin(), ratios.y.end()}, {ratios.v.begin(), ratios.v.end()}};
}

Results help_patients(const Genes& genes, std::span<const PatientRatios> patients) {
    const std::size_t size = genes.rows.size();
    if (genes.reads.size() != size || std::ranges::any_of(patients, [size](const auto& one) {
            return one.y.size() != size || one.v.size() != size;
        })) {
        throw std::invalid_argument("The patients' ratios are not over the cohort's genes.");
    }
    Results results{.response = std::vector(patients.size(), missing)};
    std::vector<double> x(size);
    std::ranges::transform(genes.reads, x.begin(), [](double reads) { return std::log10(reads); });
    // A feature that some patient lacks has a vast pooled variance, so it is never gated and must not shape the trend.
    const auto well_measured = positions_where(size, [&](auto g) {
        return genes.reads[g] >= 30 &&
               std::ranges::none_of(patients, [g](const auto& one) { return one.v[g] == unmeasured_variance; });
    });
    // A sample with no read in any of these genes has no ratios.
    const auto usable = positions_where(
        patients.size(), [&](auto i) { return size > 0 && std::isfinite(patients[i].y[0] + patients[i].v[0]); });
    if (usable.size() < fewest_for_help || well_measured.size() < adaptive::enough_genes) {
        return results;
    }
    const auto group_of = [&](const std::vector<std::uint32_t>& members) {
        Group group{.x = x, .well_measured = well_measured};
        for (const auto i : members) {
            group.patients.push_back(&patients[i]);
        }
        return group;
    };
    results.help.resize(patients.size());
    const auto apply = [&](const Consensus& consensus, const std::vector<std::uint32_t>& members) {
        for (std::size_t k = 0; k < members.size(); ++k) {
            results.help[members[k]] = merged(results.help[members[k]], consensus.help(k));
        }
        for (const auto i : usable) {
            results.response[i] =
                std::isnan(results.response[i]) ? consensus.response(patients[i]) : results.response[i];
        }
    };
    // A few patients often have some noise in common, and a handful of shared genes may be just that.
    if (const Consensus whole(group_of(usable), false); usable.size() >= 6 || whole.shared() >= enough_shared) {
        apply(whole, usable);
    }
    for (const auto& places : find_subgroups(group_of(usable))) {
        std::vector<std::uint32_t> members(places.size());
        std::ranges::transform(places, members.begin(), [&](std::size_t place) { return usable[place]; });
        std::ranges::sort(members);
        const Consensus consensus(group_of(members), true);
        if (static_cast<double>(consensus.shared()) >=
            std::max<double>(least_shared * static_cast<double>(size), enough_shared / 2.0)) {
            apply(consensus, members);
            if (members.size() < usable.size()) {
                results.subgroups.push_back(std::move(members));
            }
        }
    }
    for (std::size_t i = 0; i < patients.size(); ++i) {
        results.help[i] = where_measured(results.help[i], patients[i], genes.rows);
    }
    return results;
}

}  // namespace nof1::cohort
