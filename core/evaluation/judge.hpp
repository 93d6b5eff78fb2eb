#pragma once

#include <string>
#include <vector>

#include "core/evaluation/curves.hpp"
#include "core/evaluation/plan.hpp"
#include "core/methods/catalogue.hpp"

namespace nof1 {

/// What one single-subject method said of one pair.
struct Prediction {
    std::string without;  ///< The member that was left out, if any.
    Evidence evidence;    ///< An outside method that only ranks has no fdr, and makes no calls.
};

/// Adds, for each method with members, its prediction without each member in turn, combined as its row in `table` says.
/// @throws std::invalid_argument when such a method has no row that says how.
[[nodiscard]] std::vector<Prediction> add_variants(std::vector<Prediction> predictions,
                                                   const std::vector<JudgedMethod>& methods,
                                                   const std::vector<double>& log2fc,
                                                   const Catalogue& table = catalogue());

struct JudgeOptions {
    std::vector<double> cuts;  ///< Rising.
    bool by_fdr = false;       ///< Rank by fdr, ties and all, as the papers did, and not by each method's rank order.
};

/// One pair's scores in every trial; missing where its method failed.
struct Scores {
    std::vector<double> roc;  ///< One per trial.
    std::vector<double> pr;
    std::vector<double> calls;      ///< One per trial and cut, trial by trial.
    std::vector<double> all_calls;  ///< With those outside the standard.
    std::vector<double> precision;  ///< Missing with no calls.
    std::vector<double> recall;
    std::vector<double> f1;
    std::vector<double> false_share;  ///< Of the calls; 0 with none, as the false discovery rate is defined.
    std::vector<double> false_positive_rate;
};

/// The scores under each plan. Taking the plans together lets each prediction be sorted once.
[[nodiscard]] std::vector<Scores> judge(const std::vector<Prediction>& predictions, const std::vector<Plan>& plans,
                                        const JudgeOptions& options);

/// One curve per trial.
[[nodiscard]] std::vector<TracedCurve> trace_trials(const std::vector<Prediction>& predictions, const Plan& plan,
                                                    const JudgeOptions& options);

}  // namespace nof1
