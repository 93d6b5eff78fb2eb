#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/evaluation/judge.hpp"
#include "core/numerics/summary.hpp"

namespace nof1 {

/// A mean over the prediction pairs, with its 95% percentile interval over bootstrap resamples if there are any.
struct Mean {
    double value = missing;
    double low = missing;
    double high = missing;
};

struct CutSummary {
    Summary calls;
    Summary precision;
    Summary recall;
    Summary f1;
    Summary false_share;  ///< Its mean is the observed false discovery rate.
};

struct TrialSummary {
    Mean roc;
    Mean pr;
    std::vector<CutSummary> cuts;
};

/// The first method's area less the second's.
struct Difference {
    Mean roc;
    Mean pr;
};

/// How a method did in its pairwise comparisons, for one goal.
struct Standing {
    std::string goal;  ///< `precision`, `recall`, `f1` or `ranking` (the area under the precision-recall curve).
    std::string method;
    std::uint32_t wins = 0;
    std::uint32_t comparisons = 0;
    double margin = 0;  ///< Its mean lead over the other methods.
};

struct Standings {
    std::vector<TrialSummary> trials;
    std::vector<Difference> differences;  ///< One per comparison.
    std::vector<Standing> table;          ///< Goal by goal, the best method first.
};

struct ScoredPairs {
    std::vector<Scores> scores;  ///< The split's own pairs, then those that only the bootstrap drew.
    std::uint32_t own_pairs = 0;
    std::vector<std::vector<std::uint32_t>> resamples;
    std::uint32_t cuts = 0;
    std::uint32_t chosen_cut = 0;  ///< The one at which the methods' calls are compared.
};

[[nodiscard]] Standings summarise_trials(const Plan& plan, const ScoredPairs& pairs);

}  // namespace nof1
