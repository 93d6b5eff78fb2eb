#include "core/evaluation/judge.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/assay/select.hpp"
#include "core/numerics/sign.hpp"

namespace nof1 {
namespace {

Ranking ranking_of(const Evidence& evidence, bool by_fdr) {
    if (!by_fdr || evidence.fdr.empty()) {
        return rank_by(evidence.rank);
    }
    auto fdr = evidence.fdr;
    std::ranges::replace_if(fdr, [](double value) { return std::isnan(value); }, 1);
    return rank_by(fdr);
}

/// A method that failed takes part in none.
std::vector<std::uint32_t> trials_of(const Prediction& prediction, const Plan& plan) {
    return positions_where(prediction.evidence.rank.empty() ? 0 : plan.trials.size(), [&](std::uint32_t t) {
        return plan.trials[t].method == prediction.evidence.method && plan.trials[t].without == prediction.without;
    });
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
        std::size_t all = 0;
        std::uint32_t inside = 0;
        std::uint32_t changed = 0;
        for (std::size_t c = 0; c < by_cut_.size(); ++c) {
            for (const auto gene : by_cut_[c]) {
                inside += static_cast<std::uint32_t>(standard.labels[gene] != Label::outside);
                changed += static_cast<std::uint32_t>(standard.labels[gene] == Label::changed);
            }
            all += by_cut_[c].size();
            scores.all_calls[offset + c] = static_cast<double>(all);
            const double calls = inside;
            const double right = changed;
            const double wrong = calls - right;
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

std::vector<Prediction> add_variants(std::vector<Prediction> predictions, const std::vector<JudgedMethod>& methods,
                                     const std::vector<double>& log2fc, const Catalogue& table) {
    const auto fdr_of = [&](const std::string& method) {
        const auto found =
            std::ranges::find_if(predictions, [&](const Prediction& one) { return one.evidence.method == method; });
        return found == predictions.end() ? std::span<const double>{} : std::span<const double>(found->evidence.fdr);
    };
    for (const auto& [method, members] : methods) {
        if (members.empty() || fdr_of(method).empty()) {
            continue;
        }
        const Method* row = table.find(method);
        if (row == nullptr || row->combine == nullptr) {
            throw std::invalid_argument(method + " has members, but no way to combine them.");
        }
        for (const auto& left_out : members) {
            std::vector<std::span<const double>> rest;
            for (const auto& member : members) {
                if (member != left_out) {
                    rest.push_back(fdr_of(member));
                }
            }
            GeneTests tests = row->combine(rest, log2fc);
            predictions.push_back(
                {left_out, {method, std::move(tests.fdr), std::move(tests.rank), signs(tests.log2fc)}});
        }
    }
    return predictions;
}

std::vector<Scores> judge(const std::vector<Prediction>& predictions, const std::vector<Plan>& plans,
                          const JudgeOptions& options) {
    std::vector<Scores> scores;
    for (const auto& plan : plans) {
        const std::vector<double> per_trial(plan.trials.size(), missing);
        const std::vector<double> per_cut(plan.trials.size() * options.cuts.size(), missing);
        scores.push_back({per_trial, per_trial, per_cut, per_cut, per_cut, per_cut, per_cut, per_cut, per_cut});
    }
    AreaWorkspace workspace;
    for (const auto& prediction : predictions) {
        const Ranking ranking = ranking_of(prediction.evidence, options.by_fdr);
        const CalledGenes called(prediction.evidence.fdr, options.cuts);
        for (std::size_t p = 0; p < plans.size(); ++p) {
            for (const auto t : trials_of(prediction, plans[p])) {
                const auto& standard = plans[p].standards[plans[p].trials[t].standard];
                const auto [roc, pr] = areas(ranking, standard.labels, workspace);
                scores[p].roc[t] = roc;
                scores[p].pr[t] = pr;
                if (!prediction.evidence.fdr.empty()) {
                    called.score(standard, t * options.cuts.size(), scores[p]);
                }
            }
        }
    }
    return scores;
}

std::vector<TracedCurve> trace_trials(const std::vector<Prediction>& predictions, const Plan& plan,
                                      const JudgeOptions& options) {
    std::vector<TracedCurve> curves(plan.trials.size());
    for (const auto& prediction : predictions) {
        for (const auto t : trials_of(prediction, plan)) {
            curves[t] =
                trace(ranking_of(prediction.evidence, options.by_fdr), plan.standards[plan.trials[t].standard].labels);
        }
    }
    return curves;
}

}  // namespace nof1
