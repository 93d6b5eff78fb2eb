#include "core/evaluation/standings.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>
#include <utility>

#include "core/assay/select.hpp"
#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

using Metric = std::vector<double> Scores::*;

std::vector<double> across(std::span<const Scores> scores, Metric metric, std::size_t position) {
    std::vector<double> values(scores.size());
    std::ranges::transform(scores, values.begin(), [&](const Scores& pair) { return (pair.*metric)[position]; });
    return values;
}

double mean_at(const std::vector<double>& values, std::span<const std::uint32_t> positions) {
    double sum = 0;
    double count = 0;
    for (const auto position : positions) {
        if (!std::isnan(values[position])) {
            sum += values[position];
            ++count;
        }
    }
    return sum / count;
}

/// The split's own pairs that have a value.
std::vector<std::uint32_t> scored_pairs(const std::vector<double>& values, const ScoredPairs& pairs) {
    return positions_where(pairs.own_pairs, [&](auto pair) { return !std::isnan(values[pair]); });
}

Mean mean_of(const std::vector<double>& values, const ScoredPairs& pairs) {
    const auto own = scored_pairs(values, pairs);
    if (own.size() < 2) {
        return {mean_at(values, own)};
    }
    std::vector<double> means(pairs.resamples.size());
    std::ranges::transform(pairs.resamples, means.begin(), [&](const auto& drawn) { return mean_at(values, drawn); });
    drop_missing(means);
    return {mean_at(values, own), quantile_in_place(means, 0.025), quantile_in_place(means, 0.975)};
}

TrialSummary summarise_trial(const ScoredPairs& pairs, std::size_t trial) {
    TrialSummary summary{mean_of(across(pairs.scores, &Scores::roc, trial), pairs),
                         mean_of(across(pairs.scores, &Scores::pr, trial), pairs)};
    for (std::size_t cut = 0; cut < pairs.cuts; ++cut) {
        const auto over_own = [&](Metric metric) {
            return summarise(across(std::span(pairs.scores).first(pairs.own_pairs), metric, trial * pairs.cuts + cut));
        };
        summary.cuts.push_back({over_own(&Scores::calls), over_own(&Scores::precision), over_own(&Scores::recall),
                                over_own(&Scores::f1), over_own(&Scores::false_share)});
    }
    return summary;
}

/// A trial's score on every pair.
using Goal = std::function<std::vector<double>(std::size_t)>;

std::vector<double> leads(const Goal& goal, const PairwiseComparison& comparison) {
    auto values = goal(comparison.first);
    std::ranges::transform(values, goal(comparison.second), values.begin(), std::minus{});
    return values;
}

std::vector<Standing> rank_methods(const std::string& name, const Goal& goal, const Plan& plan,
                                   const ScoredPairs& pairs) {
    std::vector<Standing> table;
    const auto record = [&](std::size_t trial, double lead) {
        const auto& method = plan.trials[trial].method;
        if (std::ranges::find(table, method, &Standing::method) == table.end()) {
            table.push_back({name, method});
        }
        auto& standing = *std::ranges::find(table, method, &Standing::method);
        if (!std::isnan(lead)) {
            standing.wins += lead > 0 ? 1 : 0;
            const double earlier = standing.comparisons++ == 0 ? 0 : standing.margin;
            standing.margin = earlier + (lead - earlier) / standing.comparisons;
        }
    };
    for (const auto& comparison : plan.comparisons) {
        const auto values = leads(goal, comparison);
        const double lead = mean_at(values, scored_pairs(values, pairs));
        record(comparison.first, lead);
        record(comparison.second, -lead);
    }
    std::ranges::stable_sort(table, std::greater{}, [](const Standing& s) {
        return std::tuple(s.wins, s.comparisons > 0 ? s.margin : -infinity);
    });
    const auto rivals = std::ranges::count_if(table, [](const Standing& s) { return s.comparisons > 0; }) - 1;
    if (rivals > 0) {
        table[0].stands_out = table[0].wins > table[1].wins && std::cmp_greater(2 * table[0].wins, rivals);
    }
    return table;
}

bool has_calls_to_judge(const ScoredPairs& pairs, const std::string& method, std::size_t position) {
    constexpr double handful = 5;  // The precision of fewer calls is mostly luck.
    const auto mean = [&](Metric metric) {
        return summarise(across(std::span(pairs.scores).first(pairs.own_pairs), metric, position)).mean;
    };
    const auto null = std::ranges::find(pairs.null_calls, method, &NullCalls::method);
    return mean(&Scores::calls) >= handful &&
           (null == pairs.null_calls.end() || !(mean(&Scores::all_calls) <= null->calls));
}

}  // namespace

Standings summarise_trials(const Plan& plan, const ScoredPairs& pairs) {
    Standings standings;
    for (std::size_t trial = 0; trial < plan.trials.size(); ++trial) {
        standings.trials.push_back(summarise_trial(pairs, trial));
    }
    const auto area = [&](Metric metric) -> Goal {
        return [&, metric](std::size_t trial) { return across(pairs.scores, metric, trial); };
    };
    for (const auto& comparison : plan.comparisons) {
        const auto pr = leads(area(&Scores::pr), comparison);
        standings.differences.push_back(
            {mean_of(leads(area(&Scores::roc), comparison), pairs), mean_of(pr, pairs), scored_pairs(pr, pairs)});
    }
    const auto at_cut = [&](Metric metric) -> Goal {
        return [&, metric](std::size_t trial) {
            const std::size_t position = trial * pairs.cuts + pairs.chosen_cut;
            const bool counts =
                metric != &Scores::precision || has_calls_to_judge(pairs, plan.trials[trial].method, position);
            return counts ? across(pairs.scores, metric, position) : std::vector(pairs.scores.size(), missing);
        };
    };
    const auto add_goal = [&](const std::string& name, const Goal& goal) {
        std::ranges::move(rank_methods(name, goal, plan, pairs), std::back_inserter(standings.table));
    };
    add_goal("precision", at_cut(&Scores::precision));
    add_goal("recall", at_cut(&Scores::recall));
    add_goal("f1", at_cut(&Scores::f1));
    add_goal("ranking", area(&Scores::pr));
    return standings;
}

}  // namespace nof1
