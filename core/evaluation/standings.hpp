#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/evaluation/judge.hpp"
#include "core/numerics/summary.hpp"

namespace nof1 {

/// A mean over the prediction pairs, with its 95% percentile interval over bootstrap resamples if there are any.
/// One pair gives no interval, since every resample of it is the same.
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

/// The first method's area less the second's, on the pairs where both have one.
struct Difference {
    Mean roc;
    Mean pr;
    std::vector<std::uint32_t> pairs;  ///< Those pairs, among the split's own.
};

/// How a method did in its pairwise comparisons, for one goal.
struct Standing {
    std::string goal;  ///< `precision`, `recall`, `f1` or `ranking` (the area under the precision-recall curve).
    std::string method;
    std::uint32_t wins = 0;
    std::uint32_t comparisons = 0;  ///< Those that could be made.
    double margin = missing;        ///< Its mean lead in them.
    bool stands_out = false;        ///< Whether it beat most of the others, and more of them than any other did.
};

struct Standings {
    std::vector<TrialSummary> trials;
    std::vector<Difference> differences;  ///< One per comparison.
    std::vector<Standing> table;          ///< Goal by goal, the best method first.
};

struct NullCalls {
    std::string method;
    double calls = 0;  ///< Its mean between two samples of one condition, at the chosen cut.
};

struct ScoredPairs {
    std::vector<Scores> scores;  ///< The split's own pairs, then those that only the bootstrap drew.
    std::uint32_t own_pairs = 0;
    std::vector<std::vector<std::uint32_t>> resamples;
    std::uint32_t cuts = 0;
    std::uint32_t chosen_cut = 0;       ///< The one at which the methods' calls are compared.
    std::vector<NullCalls> null_calls;  ///< Empty unless they were counted.
};

/// Two methods are compared only on the pairs where both have a score. For precision, a method takes no part if it
/// makes a mere handful of calls, or no more than on null pairs.
[[nodiscard]] Standings summarise_trials(const Plan& plan, const ScoredPairs& pairs);

}  // namespace nof1
