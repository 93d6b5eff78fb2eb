#include "core/evaluation/plan.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

namespace nof1 {
namespace {

std::string name_of(const Vote& vote) {
    switch (vote.rule) {
        case VoteRule::intersection:
            return "intersection";
        case VoteRule::majority:
            return "majority";
        case VoteRule::any:
            return "union";
        case VoteRule::at_least:
            break;
    }
    return "at-least-" + std::to_string(vote.k);
}

class Planner {
  public:
    Planner(const Reference& reference, const PlanOptions& options) : reference_(&reference), options_(&options) {
        if (options.in_region) {
            search_.emplace(reference, options.search);
        }
    }

    void add_trials(const JudgedMethod& judged) {
        const Voters own = own_form(judged);
        const Voters others = reference_->calls.fitted & ~own;
        for (std::size_t m = 0; m < reference_->methods.size(); ++m) {
            const auto& name = reference_->methods[m];
            const bool self = voter(m) == own;
            if ((reference_->calls.fitted & voter(m)) == 0 || (self && !options_->self_judging)) {
                continue;
            }
            const bool is_member = std::ranges::find(judged.members, name) != judged.members.end();
            plan_.trials.push_back({.method = judged.method,
                                    .without = is_member ? name : "",
                                    .standard = standard(name, voter(m), {VoteRule::any}, others),
                                    .self_judged = self});
        }
        std::vector<Vote> votes{{VoteRule::intersection}, {VoteRule::majority}, {VoteRule::any}};
        if (options_->search.vote.rule == VoteRule::at_least) {
            votes.push_back(options_->search.vote);
        }
        for (const auto& vote : others == 0 ? std::vector<Vote>{} : votes) {
            plan_.trials.push_back({.method = judged.method, .standard = voted(vote, others)});
        }
        if (!options_->truth.empty()) {
            plan_.trials.push_back({.method = judged.method, .standard = truth(others)});
        }
    }

    void add_comparison(const JudgedMethod& first, const JudgedMethod& second) {
        const Voters others = reference_->calls.fitted & ~own_form(first) & ~own_form(second);
        if (options_->truth.empty() && others == 0) {
            return;
        }
        const auto shared = options_->truth.empty() ? voted(options_->search.vote, others) : truth(others);
        plan_.comparisons.push_back({trial_on(first, shared), trial_on(second, shared)});
    }

    Plan finish() { return std::move(plan_); }

  private:
    [[nodiscard]] Voters own_form(const JudgedMethod& judged) const {
        const auto found = std::ranges::find(reference_->methods, judged.method);
        return found == reference_->methods.end() ? 0 : voter(found - reference_->methods.begin());
    }

    std::uint32_t voted(const Vote& vote, Voters voters) { return standard(name_of(vote), voters, vote, voters); }
    std::uint32_t truth(Voters searchers) { return standard("truth", 0, {}, searchers); }

    /// Finds the standard, or makes it. With no voters it is the truth.
    std::uint32_t standard(const std::string& name, Voters voters, const Vote& vote, Voters searchers) {
        searchers = search_ ? searchers : 0;
        const auto [entry, is_new] =
            known_.try_emplace({name, voters, searchers}, static_cast<std::uint32_t>(plan_.standards.size()));
        if (!is_new) {
            return entry->second;
        }
        Standard made{name, voters, searchers};
        if (search_) {
            if (!selections_.contains(searchers)) {
                selections_[searchers] = search_->select(searchers);
            }
            const auto& selection = selections_[searchers];
            made.reached = selection.reached;
            made.parts = selection.parts;
            made.labels = search_->label(selection, voters, vote);
        } else {
            made.labels = label_all(reference_->calls, voters, vote);
        }
        if (voters == 0) {
            std::ranges::transform(made.labels, options_->truth, made.labels.begin(),
                                   [](Label label, Label known) { return label == Label::outside ? label : known; });
        }
        made.genes = static_cast<std::uint32_t>(made.labels.size() - std::ranges::count(made.labels, Label::outside));
        made.changed = static_cast<std::uint32_t>(std::ranges::count(made.labels, Label::changed));
        plan_.standards.push_back(std::move(made));
        return entry->second;
    }

    std::uint32_t trial_on(const JudgedMethod& judged, std::uint32_t shared) {
        const auto found = std::ranges::find_if(plan_.trials, [&](const Trial& trial) {
            return trial.method == judged.method && trial.standard == shared;
        });
        const auto position = static_cast<std::uint32_t>(found - plan_.trials.begin());
        if (found == plan_.trials.end()) {
            plan_.trials.push_back({.method = judged.method, .standard = shared, .pairwise_only = true});
        }
        return position;
    }

    const Reference* reference_;
    const PlanOptions* options_;
    std::optional<Search> search_;
    std::map<Voters, Selection> selections_;
    std::map<std::tuple<std::string, Voters, Voters>, std::uint32_t> known_;
    Plan plan_;
};

}  // namespace

Plan plan_trials(const Reference& reference, const std::vector<JudgedMethod>& methods, const PlanOptions& options) {
    Planner planner(reference, options);
    for (const auto& judged : methods) {
        planner.add_trials(judged);
    }
    for (std::size_t a = 0; a < methods.size(); ++a) {
        for (std::size_t b = a + 1; b < methods.size(); ++b) {
            planner.add_comparison(methods[a], methods[b]);
        }
    }
    return planner.finish();
}

}  // namespace nof1
