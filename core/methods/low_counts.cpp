#include "core/methods/low_counts.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"

namespace nof1 {

std::vector<std::uint32_t> tested_genes(const Counts& counts, double min_count) {
    auto genes = expressed_genes(counts, min_count);
    if (genes.empty()) {
        throw std::runtime_error("No gene has reads enough to be tested.");
    }
    return genes;
}

MethodResult run_on_expressed(MethodResult (*run)(Task), Task task, bool hidden) {
    Counts& counts = task.contrast.assay.values;
    check_counts(counts);
    const std::size_t genes = counts.front().size();
    const auto tested = tested_genes(counts, task.min_count);
    std::vector reasons(genes, Reason::no_reads);
    for (const auto g : detected_genes(counts)) {
        reasons[g] = Reason::too_few_reads;
    }
    if (hidden) {
        counts = select_genes(counts, tested);
        task.member_fdr = select_genes(task.member_fdr, tested);
    }
    MethodResult result = run(std::move(task));

    const auto keep_tested = [&](std::vector<double>& values) {
        values = expand_genes(genes, tested, hidden ? values : select_genes(values, tested));
    };
    for (auto* values : {&result.log2fc, &result.p, &result.fdr, &result.rank}) {
        keep_tested(*values);
    }
    for (auto& column : result.columns) {
        keep_tested(column.values);
    }
    for (std::size_t i = 0; i < tested.size(); ++i) {
        reasons[tested[i]] = result.reason[hidden ? i : tested[i]];
    }
    result.reason = std::move(reasons);
    if (hidden) {
        const double last = static_cast<double>(tested.size() + 1 + genes) / 2;
        std::ranges::replace_if(result.rank, [](double rank) { return std::isnan(rank); }, last);
    } else {
        result.rank = mean_ranks(result.rank);
    }
    result.direction = signs(result.log2fc);
    return result;
}

}  // namespace nof1
