#include "core/standards/learn.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

/// A gene that some voter calls; no other affects a Jaccard index or a vote.
struct Point {
    std::array<std::uint32_t, 2> level;  ///< Its place among the distinct folds, and among the distinct expressions.
    std::uint32_t pattern;               ///< Which set of voters calls it.
};

/// The thresholds from `loose` to `strict`, both included. A threshold keeps the points at or above it on both axes.
struct Box {
    std::array<std::uint32_t, 2> loose;
    std::array<std::uint32_t, 2> strict;
};

bool keeps(const std::array<std::uint32_t, 2>& threshold, const Point& point) {
    return point.level[0] >= threshold[0] && point.level[1] >= threshold[1];
}

/// The number with the fewest decimals in (low, high], or in [low, high): what a person would type for that threshold.
double simplest_between(double low, double high, bool includes_high) {
    for (int decimals = 0; decimals <= 12; ++decimals) {
        const double scale = std::pow(10, decimals);
        const double value = (includes_high ? std::floor(low * scale) + 1 : std::ceil(low * scale)) / scale;
        if (includes_high ? value > low && value <= high : value >= low && value < high) {
            return value;
        }
    }
    return includes_high ? high : low;
}

class Learner {
  public:
    Learner(const Reference& reference, Voters voters, const Vote& vote, const std::vector<double>& targets)
        : targets_(targets), best_(targets.size()) {
        for (std::size_t a = 0; a < reference.methods.size(); ++a) {
            for (std::size_t b = a + 1; b < reference.methods.size(); ++b) {
                if ((voters & voter(a)) != 0 && (voters & voter(b)) != 0) {
                    pairs_.push_back(voter(a) | voter(b));
                }
            }
        }
        indices_.resize(pairs_.size());
        place_points(reference, voters, vote);
    }

    std::vector<std::optional<Step>> run() {
        if (!points_.empty() && !pairs_.empty()) {
            const Box whole{{0, 0}, {last_level(0), last_level(1)}};
            Counters loosest(width());
            Counters strictest(width());
            for (const auto& point : points_) {
                add(loosest, point, 1);
                add(strictest, point, keeps(whole.strict, point) ? 1 : 0);
            }
            offer(whole.loose, loosest);
            // A coarse pass finds regions that are nearly the best, against which the exact one rules out far more.
            for (const std::size_t finest : {points_.size() / 100, std::size_t{0}}) {
                finest_ = finest;
                explore(whole, points_, loosest, strictest);
            }
        }
        std::vector<std::optional<Step>> steps(best_.size());
        for (std::size_t i = 0; i < best_.size(); ++i) {
            if (best_[i].voted > 0) {
                steps[i] = Step{region_at(best_[i].threshold), best_[i].concordance, best_[i].voted};
            }
        }
        return steps;
    }

  private:
    /// The voted genes; then for each pair of voters the genes that both call, and those that only one calls.
    using Counters = std::vector<std::int32_t>;

    struct Found {
        std::array<std::uint32_t, 2> threshold{};
        double concordance = 0;
        std::uint32_t voted = 0;

        [[nodiscard]] bool beaten_by(std::uint32_t other_voted, double other_concordance) const {
            return other_voted > voted || (other_voted == voted && other_concordance > concordance);
        }
    };

    [[nodiscard]] std::size_t width() const { return 1 + 2 * pairs_.size(); }
    [[nodiscard]] std::uint32_t last_level(std::size_t axis) const {
        return static_cast<std::uint32_t>(values_[axis].size() - 1);
    }

    void place_points(const Reference& reference, Voters voters, const Vote& vote) {
        std::map<Voters, std::uint32_t> patterns;
        std::array<std::vector<double>, 2> coordinates;
        for (const auto gene : genes_in(reference.profile, {})) {
            const Voters calling = reference.calls.by_gene[gene] & voters;
            if (calling == 0) {
                continue;
            }
            const auto [entry, is_new] = patterns.try_emplace(calling, static_cast<std::uint32_t>(patterns.size()));
            if (is_new) {
                contributions_.push_back(vote.passes(calling, voters) ? 1 : 0);
                for (const Voters pair : pairs_) {
                    contributions_.push_back((calling & pair) == pair ? 1 : 0);
                    contributions_.push_back((calling & pair) != pair && (calling & pair) != 0 ? 1 : 0);
                }
            }
            points_.push_back({{}, entry->second});
            coordinates[0].push_back(reference.profile.fold[gene]);
            coordinates[1].push_back(reference.profile.expression[gene]);
        }
        for (std::size_t axis = 0; axis < 2; ++axis) {
            for (const auto i : ascending_order(coordinates[axis])) {
                if (values_[axis].empty() || values_[axis].back() != coordinates[axis][i]) {
                    values_[axis].push_back(coordinates[axis][i]);
                }
                points_[i].level[axis] = last_level(axis);
            }
        }
    }

    void add(Counters& counters, const Point& point, std::int32_t sign) const {
        const auto contribution = std::span(contributions_).subspan(point.pattern * width(), width());
        for (std::size_t i = 0; i < contribution.size(); ++i) {
            counters[i] += sign * contribution[i];
        }
    }

    /// No region in a box has more agreement than its loosest corner, nor less disagreement than its strictest.
    /// That bounds the concordance. There is no bound when the box cannot improve on the best region of any target.
    std::optional<double> concordance_bound(const Counters& loosest, const Counters& strictest) {
        const auto voted = static_cast<std::uint32_t>(loosest[0]);
        const auto open =
            std::ranges::partition_point(best_, [voted](const Found& best) { return best.voted > voted; });
        if (voted < fewest_voted || open == best_.end()) {
            return {};
        }
        const double needed = targets_[open - best_.begin()];
        std::size_t enough = 0;
        for (std::size_t p = 0; p < pairs_.size(); ++p) {
            const double both = loosest[1 + 2 * p];
            indices_[p] = both / std::max(both + strictest[2 + 2 * p], 1.0);
            enough += static_cast<std::size_t>(indices_[p] >= needed);
        }
        return 2 * enough < pairs_.size() ? std::nullopt : std::optional(median_in_place(indices_));
    }

    [[nodiscard]] std::size_t targets_reached(double concordance) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(targets_, concordance) - targets_.begin());
    }

    void offer(const std::array<std::uint32_t, 2>& threshold, const Counters& counters) {
        const auto voted = static_cast<std::uint32_t>(counters[0]);
        if (const auto concordance = concordance_bound(counters, counters)) {
            for (auto i = targets_reached(*concordance); i > 0 && best_[i - 1].beaten_by(voted, *concordance); --i) {
                best_[i - 1] = {threshold, *concordance, voted};
            }
        }
    }

    [[nodiscard]] bool could_improve(const Counters& loosest, const Counters& strictest) {
        const auto bound = concordance_bound(loosest, strictest);
        if (!bound) {
            return false;
        }
        const std::size_t reached = targets_reached(*bound);
        return reached > 0 && best_[reached - 1].beaten_by(static_cast<std::uint32_t>(loosest[0]), *bound);
    }

    /// `undecided` holds every point that some thresholds of the box keep and others do not. It is reordered.
    /// The loosest corner has been offered already.
    void explore(const Box& box, std::span<Point> undecided, const Counters& loosest, const Counters& strictest) {
        if (box.loose == box.strict || !could_improve(loosest, strictest)) {
            return;
        }
        const auto rest = std::ranges::partition(
            undecided, [&](const Point& point) { return keeps(box.loose, point) && !keeps(box.strict, point); });
        undecided = undecided.first(undecided.size() - rest.size());
        if (undecided.size() <= finest_) {
            return;
        }

        const std::size_t axis = box.strict[0] - box.loose[0] >= box.strict[1] - box.loose[1] ? 0 : 1;
        Box lower = box;
        Box upper = box;
        lower.strict[axis] = (box.loose[axis] + box.strict[axis]) / 2;
        upper.loose[axis] = lower.strict[axis] + 1;
        Counters lower_strictest = strictest;
        Counters upper_loosest = loosest;
        for (const auto& point : undecided) {
            if (keeps(lower.strict, point)) {
                add(lower_strictest, point, 1);
            }
            if (!keeps(upper.loose, point)) {
                add(upper_loosest, point, -1);
            }
        }
        offer(upper.loose, upper_loosest);
        explore(lower, undecided, loosest, lower_strictest);
        explore(upper, undecided, upper_loosest, strictest);
    }

    [[nodiscard]] Region region_at(const std::array<std::uint32_t, 2>& threshold) const {
        const auto& [folds, expressions] = values_;
        const auto [f, e] = threshold;
        return {.fold_from = f == 0 ? 1 : simplest_between(folds[f - 1], folds[f], true),
                .cutoff = e == 0 ? 0 : simplest_between(expressions[e - 1], expressions[e], false)};
    }

    std::vector<double> targets_;
    std::vector<Found> best_;  ///< Per target; never better than the one before it.
    std::vector<Voters> pairs_;
    std::vector<Point> points_;
    std::array<std::vector<double>, 2> values_;
    Counters contributions_;  ///< What one gene of each pattern adds to the counters.
    std::vector<double> indices_;
    std::size_t finest_ = 0;  ///< A box with no more undecided points than this is not divided.
};

}  // namespace

std::vector<std::optional<Step>> learn_regions(const Reference& reference, Voters voters, const Vote& vote,
                                               const std::vector<double>& targets) {
    return Learner(reference, voters & reference.calls.fitted, vote, targets).run();
}

std::vector<TradeOff> trade_off(const Reference& reference, Voters voters, const Vote& vote) {
    constexpr int intervals = 200;  // Finer than a chart of the curve can show.
    std::vector<double> targets;
    for (int i = 0; i <= intervals; ++i) {
        targets.push_back(static_cast<double>(i) / intervals);
    }
    const auto steps = learn_regions(reference, voters, vote, targets);
    std::vector<TradeOff> curve;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (const auto& step = steps[i]) {
            if (!curve.empty() && curve.back().step.region == step->region) {
                curve.pop_back();
            }
            curve.push_back({targets[i], *step});
        }
    }
    return curve;
}

}  // namespace nof1
