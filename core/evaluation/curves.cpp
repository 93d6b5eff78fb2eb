#include "core/evaluation/curves.hpp"

#include <algorithm>
#include <cmath>

#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

/// Genes that tie in a ranking.
struct Group {
    std::uint32_t before = 0;  ///< Genes in all earlier groups.
    std::uint32_t changed_before = 0;
    std::uint32_t size = 0;
    std::uint32_t changed = 0;
};

/// How many of the genes up to some place in a ranking the standard covers, and how many of those it calls changed.
struct Running {
    std::uint32_t covered = 0;
    std::uint32_t changed = 0;

    [[nodiscard]] bool has_both_kinds() const { return changed > 0 && changed < covered; }
};

/// The counts before the first group, and after each group that the standard covers. It avoids branches for speed.
std::vector<Running> running_counts(const Ranking& ranking, const Labels& labels) {
    std::vector<Running> counts(ranking.order.size() + 2);
    Running now;
    std::uint32_t closed = 0;
    std::size_t next = 1;
    for (std::size_t i = 0; i < ranking.order.size(); ++i) {
        const Label label = labels[ranking.order[i]];
        now.covered += static_cast<std::uint32_t>(label != Label::outside);
        now.changed += static_cast<std::uint32_t>(label == Label::changed);
        counts[next] = now;
        const std::uint32_t closes = ranking.ends_group[i] & static_cast<std::uint32_t>(now.covered > closed);
        closed += closes * (now.covered - closed);
        next += closes;
    }
    counts.resize(next);
    return counts;
}

void for_each_group(std::span<const Running> counts, auto visit) {
    for (std::size_t i = 1; i < counts.size(); ++i) {
        const auto [before, changed_before] = counts[i - 1];
        visit(Group{before, changed_before, counts[i].covered - before, counts[i].changed - changed_before});
    }
}

}  // namespace

Ranking rank_by(std::span<const double> rank_key) {
    Ranking ranking{ascending_order(rank_key)};
    const auto& order = ranking.order;
    ranking.ends_group.assign(order.size(), 1);
    for (std::size_t i = 1; i < order.size(); ++i) {
        ranking.ends_group[i - 1] = tied(rank_key[order[i - 1]], rank_key[order[i]]) ? 0 : 1;
    }
    return ranking;
}

Areas areas(const Ranking& ranking, const Labels& labels, AreaWorkspace& workspace) {
    auto& ln = workspace.logarithms;
    while (ln.size() <= labels.size()) {
        ln.push_back(std::log(static_cast<double>(ln.size())));
    }
    double roc = 0;
    double pr = 0;
    const auto counts = running_counts(ranking, labels);
    for_each_group(counts, [&](const Group& group) {
        const double share = static_cast<double>(group.changed) / group.size;
        roc += (group.size - group.changed) * (group.changed_before + group.changed / 2.0);
        pr += share * (group.changed + (group.changed_before - share * group.before) *
                                           (ln[group.before + group.size] - ln[group.before]));
    });
    const Running end = counts.back();
    const double changed = end.changed;
    return end.has_both_kinds() ? Areas{roc / (changed * (end.covered - changed)), pr / changed} : Areas{};
}

TracedCurve trace(const Ranking& ranking, const Labels& labels) {
    const auto counts = running_counts(ranking, labels);
    const Running end = counts.back();
    if (!end.has_both_kinds()) {
        return {};
    }
    constexpr double spacing = 0.004;  // A pixel or two of a chart.
    const double changed = end.changed;
    TracedCurve curve;
    for_each_group(counts, [&](const Group& group) {
        const double share = static_cast<double>(group.changed) / group.size;
        if (group.before == 0) {
            curve = {{0}, {share}, {0}};
        }
        for (std::uint32_t step = 1; step <= group.size; ++step) {
            const double taken = group.before + step;
            const double hits = group.changed_before + share * step;
            const double recall = hits / changed;
            const double rate = (taken - hits) / (end.covered - changed);
            const double moved = std::max({recall - curve.recall.back(), rate - curve.false_positive_rate.back(),
                                           std::abs(hits / taken - curve.precision.back())});
            if (moved >= spacing || taken == end.covered) {
                curve.recall.push_back(recall);
                curve.precision.push_back(hits / taken);
                curve.false_positive_rate.push_back(rate);
            }
        }
    });
    return curve;
}

}  // namespace nof1
