#include "core/methods/limma.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/assay/sample_order.hpp"
#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

MethodResult run(Task task) {
    auto found = limma::test_contrast(baselines_first(std::move(task.contrast)));
    MethodResult result(std::move(found.tests));
    auto score = found.t;
    std::ranges::transform(score, score.begin(), [](double t) { return std::abs(t); });
    result.columns = {{"score", score}, {"lower", found.lower}, {"upper", found.upper}};
    result.estimates = {{"prior degrees of freedom", found.prior_freedom}};
    return result;
}

}  // namespace

Method limma_row() {
    return {
        .id = "limma",
        .name = "limma",
        .citation =
            "Smyth (2004), Statistical Applications in Genetics and Molecular Biology 3:3; Law, Chen, Shi and Smyth "
            "(2014), Genome Biology 15:R29",
        .replicates =
            Form{.summary = "Fits a linear model to each gene's log values (by voom, for counts), and steadies its "
                            "variation with that of all the others.",
                 .values = {ValueKind::counts, ValueKind::abundance, ValueKind::log},
                 .run = run,
                 .any_design = true},
        .in_paper = false,
        .leads = true,
    };
}

}  // namespace nof1
