#include "core/evaluation/judge.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/methods/ensemble.hpp"

namespace nof1 {
namespace {

Ranking ranking_of(const Verdict& verdict, bool by_fdr) {
    if (!by_fdr || verdict.fdr.empty()) {
        return rank_by(verdict.rank);
    }
    auto fdr = verdict.fdr;
    std::ranges::replace_if(fdr, [](double value) { return std::isnan(value); }, 1);
    return rank_by(fdr);
}

/// Visits each trial that has a prediction, sorting each prediction once.
template <typename Visit>
void for_each_trial(const std::vector<Prediction>& predictions, const Plan& plan, bool by_fdr, Visit visit) {
    for (const auto& [method, without, verdict] : predictions) {
        Ranking ranking;
        for (std::size_t t = 0; t < plan.trials.size() && !verdict.rank.empty(); ++t) {
            if (plan.trials[t].method == method && plan.trials[t].without == without) {
                if (ranking.order.empty()) {
                    ranking = ranking_of(verdict, by_fdr);
                }
                visit(t, verdict, ranking, plan.standards[plan.trials[t].standard]);
            }
        }
    }
}

/// The called genes, listed under the tightest cut that each passes.
class CalledGenes {
  public:
    CalledGenes(const std::vector<double>& fdr, const std::vector<double>& cuts) : by_cut_(cuts.size()) {
        for (std::uint32_t g = 0; g < fdr.size(); ++g) {
            const auto tightest = std::ranges::find_if(cuts, [&](double cut) { return fdr[g] < cut; });
            if (tightest != cuts.end()) {
                by_cut_[tightest - cuts.begin()].push_back(g);
            }
        }
    }

    void score(const Standard& standard, std::size_t offset, Scores& scores) const {
        std::array<double, 3> called{};
        for (std::size_t c = 0; c < by_cut_.size(); ++c) {
            for (const auto gene : by_cut_[c]) {
                ++called[static_cast<std::size_t>(standard.labels[gene])];
            }
            const auto [wrong, right, outside] = called;
            const double calls = wrong + right;
            scores.calls[offset + c] = calls;
            scores.precision[offset + c] = right / calls;
            scores.recall[offset + c] = right / standard.changed;
            scores.f1[offset + c] = 2 * right / (calls + standard.changed);
            scores.false_share[offset + c] = calls == 0 ? 0 : wrong / calls;
            scores.false_positive_rate[offset + c] = wrong / (standard.genes - standard.changed);
        }
    }

  private:
    std::vector<std::vector<std::uint32_t>> by_cut_;
};

}  // namespace

std::vector<Prediction> add_variants(std::vector<Prediction> predictions, const std::vector<Contestant>& contestants,
                                     const std::vector<double>& log2fc) {
    const auto fdr_of = [&](const std::string& method) {
        const auto found = std::ranges::find(predictions, method, &Prediction::method);
        return found == predictions.end() ? std::span<const double>{} : std::span<const double>(found->verdict.fdr);
    };
    for (const auto& [method, members] : contestants) {
        for (std::size_t i = 0; i < members.size() && !fdr_of(method).empty(); ++i) {
            std::vector<std::span<const double>> rest;
            for (const auto& member : members) {
                if (member != members[i]) {
                    rest.push_back(fdr_of(member));
                }
            }
            auto fdr = ensemble::mean_fdr(rest);
            auto rank = ensemble::rank(fdr, log2fc);
            predictions.push_back({method, members[i], {std::move(fdr), std::move(rank)}});
        }
    }
    return predictions;
}

Scores judge(const std::vector<Prediction>& predictions, const Plan& plan, const JudgeOptions& options) {
    const std::vector<double> per_trial(plan.trials.size(), missing);
    const std::vector<double> per_cut(plan.trials.size() * options.cuts.size(), missing);
    Scores scores{per_trial, per_trial, per_cut, per_cut, per_cut, per_cut, per_cut, per_cut};
    const Verdict* current = nullptr;
    CalledGenes called({}, options.cuts);
    for_each_trial(predictions, plan, options.by_fdr,
                   [&](std::size_t t, const Verdict& verdict, const Ranking& ranking, const Standard& standard) {
                       const auto [roc, pr] = areas(ranking, standard.labels);
                       scores.roc[t] = roc;
                       scores.pr[t] = pr;
                       if (current != &verdict) {
                           current = &verdict;
                           called = CalledGenes(verdict.fdr, options.cuts);
                       }
                       if (!verdict.fdr.empty()) {
                           called.score(standard, t * options.cuts.size(), scores);
                       }
                   });
    return scores;
}

std::vector<TracedCurve> trace_trials(const std::vector<Prediction>& predictions, const Plan& plan,
                                      const JudgeOptions& options) {
    std::vector<TracedCurve> curves(plan.trials.size());
    for_each_trial(predictions, plan, options.by_fdr,
                   [&](std::size_t t, const Verdict& /*verdict*/, const Ranking& ranking, const Standard& standard) {
                       curves[t] = trace(ranking, standard.labels);
                   });
    return curves;
}

}  // namespace nof1
