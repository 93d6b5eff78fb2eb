#include "core/methods/outliers/table.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "core/assay/logs.hpp"
#include "core/assay/normalise.hpp"
#include "core/assay/select.hpp"

namespace nof1::outliers {
namespace {

/// A gene that is off in most people can still be switched on in one, so either of these is enough.
constexpr double least_mean_count = 20;
constexpr double least_top_count = 200;
/// Keeps the scatter of a few reads from passing for a large fold change.
constexpr double pseudo_count = 5;

Logs log_counts(Counts counts, std::vector<double>& sizes) {
    check_counts(counts);
    sizes = size_factors(counts);
    std::vector<double> sums(counts.front().size());
    std::vector<double> tops(sums.size());
    for (std::size_t j = 0; j < counts.size(); ++j) {
        for (std::size_t g = 0; g < sums.size(); ++g) {
            counts[j][g] /= sizes[j];
            sums[g] += counts[j][g];
            tops[g] = std::max(tops[g], counts[j][g]);
        }
    }
    const double least_sum = least_mean_count * static_cast<double>(counts.size());
    for (auto& sample : counts) {
        for (std::size_t g = 0; g < sums.size(); ++g) {
            sample[g] =
                sums[g] >= least_sum || tops[g] >= least_top_count ? std::log2(sample[g] + pseudo_count) : missing;
        }
    }
    return counts;
}

}  // namespace

Table table_of(Assay assay, std::size_t references) {
    Table table{.sizes = std::vector<double>(assay.samples(), 1), .are_counts = assay.kind == ValueKind::counts};
    const Logs logs =
        table.are_counts ? log_counts(std::move(assay.values), table.sizes) : log_values(std::move(assay));
    const auto reference = std::span(logs).first(references);
    table.genes = positions_where(logs.front().size(), [&](auto g) {
        const auto lacking =
            std::ranges::count_if(reference, [g](const auto& sample) { return std::isnan(sample[g]); });
        return 5 * static_cast<std::size_t>(lacking) <= references &&
               std::ranges::any_of(logs, [&](const auto& sample) {
                   return std::abs(sample[g] - logs[0][g]) > 0 || std::isnan(logs[0][g]);
               });
    });
    if (table.genes.size() < 50) {
        throw std::runtime_error("Fewer than 50 genes are measured well enough in the references.");
    }
    table.logs.resize(static_cast<Eigen::Index>(table.genes.size()), static_cast<Eigen::Index>(logs.size()));
    for (Eigen::Index j = 0; j < table.logs.cols(); ++j) {
        std::ranges::transform(table.genes, table.logs.col(j).begin(),
                               [&](auto g) { return static_cast<float>(logs[j][g]); });
    }
    const auto values = table.logs.array();
    const Eigen::ArrayXXf is_present = values.isFinite().cast<float>();
    const Eigen::ArrayXf counts = is_present.rowwise().sum();
    table.present = is_present.leftCols(static_cast<Eigen::Index>(references)).rowwise().sum();
    table.mean = values.isFinite().select(values, 0).rowwise().sum() / counts;
    const Eigen::ArrayXXf centred = values.isFinite().select(values.colwise() - table.mean, 0);
    table.sd = (centred.square().rowwise().sum() / (counts - 1)).sqrt().max(1e-6F);
    table.scaled = centred.colwise() / table.sd;
    return table;
}

}  // namespace nof1::outliers
