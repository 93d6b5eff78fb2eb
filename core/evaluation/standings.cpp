#include "core/evaluation/standings.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <tuple>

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

Mean mean_of(const std::vector<double>& values, const ScoredPairs& pairs) {
    std::vector<std::uint32_t> own(pairs.own_pairs);
    std::iota(own.begin(), own.end(), 0U);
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

Mean difference(const ScoredPairs& pairs, Metric metric, const PairwiseComparison& comparison) {
    auto values = across(pairs.scores, metric, comparison.first);
    std::ranges::transform(values, across(pairs.scores, metric, comparison.second), values.begin(), std::minus{});
    return mean_of(values, pairs);
}

std::vector<Standing> rank_methods(const std::string& goal, const Plan& plan,
                                   const std::function<double(std::size_t)>& metric) {
    std::vector<Standing> table;
    const auto record = [&](std::size_t trial, std::size_t other) {
        const auto& method = plan.trials[trial].method;
        if (std::ranges::find(table, method, &Standing::method) == table.end()) {
            table.push_back({goal, method});
        }
        auto& standing = *std::ranges::find(table, method, &Standing::method);
        // A method with no metric, as with no calls to be precise about, cannot win.
        const double lead = std::fmax(metric(trial), 0) - std::fmax(metric(other), 0);
        standing.wins += lead > 0 ? 1 : 0;
        ++standing.comparisons;
        standing.margin += (lead - standing.margin) / standing.comparisons;
    };
    for (const auto& [first, second] : plan.comparisons) {
        record(first, second);
        record(second, first);
    }
    std::ranges::stable_sort(table, std::greater{}, [](const Standing& s) { return std::tuple(s.wins, s.margin); });
    return table;
}

}  // namespace

Standings summarise_trials(const Plan& plan, const ScoredPairs& pairs) {
    Standings standings;
    for (std::size_t trial = 0; trial < plan.trials.size(); ++trial) {
        standings.trials.push_back(summarise_trial(pairs, trial));
    }
    for (const auto& comparison : plan.comparisons) {
        standings.differences.push_back(
            {difference(pairs, &Scores::roc, comparison), difference(pairs, &Scores::pr, comparison)});
    }
    const auto add_goal = [&](const std::string& goal, const std::function<double(std::size_t)>& metric) {
        std::ranges::move(rank_methods(goal, plan, metric), std::back_inserter(standings.table));
    };
    const auto at_cut = [&](Summary CutSummary::* metric) {
        return [&, metric](std::size_t trial) { return (standings.trials[trial].cuts[pairs.chosen_cut].*metric).mean; };
    };
    add_goal("precision", at_cut(&CutSummary::precision));
    add_goal("recall", at_cut(&CutSummary::recall));
    add_goal("f1", at_cut(&CutSummary::f1));
    add_goal("ranking", [&](std::size_t trial) { return standings.trials[trial].pr.value; });
    return standings;
}

}  // namespace nof1
