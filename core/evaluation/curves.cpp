#include "core/evaluation/curves.hpp"

#include <algorithm>
#include <cmath>

#include "core/numerics/order.hpp"

namespace nof1 {
namespace {

struct Group {
    std::uint32_t before = 0;  ///< Genes in all earlier groups.
    std::uint32_t changed_before = 0;
    std::uint32_t size = 0;
    std::uint32_t changed = 0;
};

/// Visits the groups that the standard covers, and returns an empty one past the end, which holds the totals.
template <typename Visit>
Group for_each_group(const Ranking& ranking, const Labels& labels, Visit visit) {
    Group group;
    std::uint32_t i = 0;
    for (const auto end : ranking.group_ends) {
        for (; i < end; ++i) {
            const Label label = labels[ranking.order[i]];
            group.size += label == Label::outside ? 0 : 1;
            group.changed += label == Label::changed ? 1 : 0;
        }
        if (group.size > 0) {
            visit(group);
            group = {group.before + group.size, group.changed_before + group.changed};
        }
    }
    return group;
}

/// A study takes millions of logarithms of the same whole numbers.
std::span<const double> logarithms(std::size_t up_to) {
    static std::vector<double> table{0};
    while (table.size() <= up_to) {
        table.push_back(std::log(static_cast<double>(table.size())));
    }
    return table;
}

bool has_both_kinds(const Group& end) { return end.changed_before > 0 && end.changed_before < end.before; }

}  // namespace

Ranking rank_by(std::span<const double> weakness) {
    Ranking ranking{ascending_order(weakness)};
    const auto& order = ranking.order;
    for (std::uint32_t i = 1; i <= order.size(); ++i) {
        if (i == order.size() || !tied(weakness[order[i - 1]], weakness[order[i]])) {
            ranking.group_ends.push_back(i);
        }
    }
    return ranking;
}

Areas areas(const Ranking& ranking, const Labels& labels) {
    const auto ln = logarithms(labels.size());
    double roc = 0;
    double pr = 0;
    const Group end = for_each_group(ranking, labels, [&](const Group& group) {
        const double share = group.size == 1 ? group.changed : static_cast<double>(group.changed) / group.size;
        roc += (group.size - group.changed) * (group.changed_before + group.changed / 2.0);
        pr += share * (group.changed + (group.changed_before - share * group.before) *
                                           (ln[group.before + group.size] - ln[group.before]));
    });
    const double changed = end.changed_before;
    return has_both_kinds(end) ? Areas{roc / (changed * (end.before - changed)), pr / changed} : Areas{};
}

TracedCurve trace(const Ranking& ranking, const Labels& labels) {
    const Group end = for_each_group(ranking, labels, [](const Group&) {});
    if (!has_both_kinds(end)) {
        return {};
    }
    constexpr double spacing = 0.004;
    const double changed = end.changed_before;
    TracedCurve curve;
    for_each_group(ranking, labels, [&](const Group& group) {
        const double share = static_cast<double>(group.changed) / group.size;
        if (group.before == 0) {
            curve = {{0}, {share}, {0}};
        }
        for (std::uint32_t step = 1; step <= group.size; ++step) {
            const double taken = group.before + step;
            const double hits = group.changed_before + share * step;
            const double recall = hits / changed;
            const double rate = (taken - hits) / (end.before - changed);
            const double moved = std::max({recall - curve.recall.back(), rate - curve.false_positive_rate.back(),
                                           std::abs(hits / taken - curve.precision.back())});
            if (moved >= spacing || taken == end.before) {
                curve.recall.push_back(recall);
                curve.precision.push_back(hits / taken);
                curve.false_positive_rate.push_back(rate);
            }
        }
    });
    return curve;
}

}  // namespace nof1
