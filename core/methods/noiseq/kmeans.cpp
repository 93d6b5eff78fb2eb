#include "core/methods/noiseq/kmeans.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace nof1::noiseq {
namespace {

double squared_distance(std::span<const double> a, std::span<const double> b) {
    double sum = 0;
    for (std::size_t j = 0; j < a.size(); ++j) {
        sum += (a[j] - b[j]) * (a[j] - b[j]);
    }
    return sum;
}

Rows distinct_rows(const Rows& rows, std::size_t count, Random& random) {
    std::vector<std::size_t> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(std::span(order));
    Rows chosen{rows.width};
    for (std::size_t i = 0; i < order.size() && chosen.size() < count; ++i) {
        bool fresh = true;
        for (std::size_t c = 0; c < chosen.size(); ++c) {
            fresh = fresh && !std::ranges::equal(chosen[c], rows[order[i]]);
        }
        if (fresh) {
            chosen.add(rows[order[i]]);
        }
    }
    return chosen;
}

/// Each row is drawn in proportion to its squared distance from the nearest so far (Arthur and Vassilvitskii 2007).
Rows plus_plus_rows(const Rows& rows, std::size_t count, Random& random) {
    Rows chosen{rows.width};
    chosen.add(rows[random.below(rows.size())]);
    std::vector<double> nearest(rows.size(), std::numeric_limits<double>::infinity());
    std::vector<double> running(rows.size());
    while (chosen.size() < count) {
        for (std::size_t i = 0; i < nearest.size(); ++i) {
            nearest[i] = std::min(nearest[i], squared_distance(rows[i], chosen[chosen.size() - 1]));
        }
        std::partial_sum(nearest.begin(), nearest.end(), running.begin());
        const auto drawn = std::ranges::upper_bound(running, random.uniform() * running.back());
        if (drawn == running.end()) {
            break;  // Every row equals one that is chosen.
        }
        chosen.add(rows[static_cast<std::size_t>(drawn - running.begin())]);
    }
    return chosen;
}

/// Rows in clusters, with each cluster's mean kept up to date as rows come and go.
class Partition {
  public:
    /// Each row joins the nearest of `seeds`, which are distinct rows.
    Partition(const Rows& rows, const Rows& seeds)
        : rows_(rows), centres_(seeds), sizes_(seeds.size()), labels_(rows.size()) {
        std::vector<double> distances(seeds.size());
        for (std::size_t i = 0; i < labels_.size(); ++i) {
            for (std::size_t c = 0; c < distances.size(); ++c) {
                distances[c] = squared_distance(rows[i], seeds[c]);
            }
            labels_[i] = static_cast<std::size_t>(std::ranges::min_element(distances) - distances.begin());
            update(labels_[i], i, 1);
        }
    }

    /// Moves each row in turn to where it adds least to the sum of squares, and says whether any moved.
    /// Not inlined, since a running WebAssembly function never switches to its optimised code.
    [[gnu::noinline]] bool improve() {
        const auto neighbours = neighbours_by_reach();
        bool moved = false;
        for (std::size_t i = 0; i < labels_.size(); ++i) {
            const std::size_t own = labels_[i];
            const double distance = squared_distance(rows_[i], centres_[own]);
            if (neighbours[own].empty() || distance <= neighbours[own].front().reach || sizes_[own] < 2) {
                continue;
            }
            double least = distance * sizes_[own] / (sizes_[own] - 1);
            for (const auto& [reach, c] : neighbours[own]) {
                if (reach >= distance) {
                    break;
                }
                const double cost = squared_distance(rows_[i], centres_[c]) * sizes_[c] / (sizes_[c] + 1);
                if (cost < least) {
                    least = cost;
                    labels_[i] = c;
                }
            }
            if (labels_[i] != own) {
                update(own, i, -1);
                update(labels_[i], i, 1);
                moved = true;
            }
        }
        return moved;
    }

    [[nodiscard]] std::vector<Rows> clusters() const {
        std::vector<Rows> parts(sizes_.size(), Rows{rows_.width});
        for (std::size_t i = 0; i < labels_.size(); ++i) {
            parts[labels_[i]].add(rows_[i]);
        }
        return parts;
    }

  private:
    struct Neighbour {
        double reach;  ///< A row nearer than this to its own centre cannot gain by moving here.
        std::size_t cluster;
    };

    /// Expression lies close to a line, so the triangle inequality rules out most moves without measuring them.
    [[nodiscard]] std::vector<std::vector<Neighbour>> neighbours_by_reach() const {
        std::vector<std::vector<Neighbour>> neighbours(sizes_.size());
        for (std::size_t own = 0; own < sizes_.size(); ++own) {
            neighbours[own].reserve(sizes_.size());
            for (std::size_t c = 0; c < sizes_.size(); ++c) {
                if (c != own) {
                    const double slack = 1 + std::sqrt((1 + 1 / sizes_[c]) / (1 - 1 / std::max(sizes_[own], 2.0)));
                    neighbours[own].push_back({squared_distance(centres_[own], centres_[c]) / (slack * slack), c});
                }
            }
            std::ranges::sort(neighbours[own], {}, &Neighbour::reach);
        }
        return neighbours;
    }

    void update(std::size_t cluster, std::size_t row, double change) {
        sizes_[cluster] += change;
        const double step = change / sizes_[cluster];
        const auto centre = std::span(centres_.values).subspan(cluster * centres_.width, centres_.width);
        std::ranges::transform(centre, rows_[row], centre.begin(),
                               [step](double mean, double value) { return mean + (value - mean) * step; });
    }

    const Rows& rows_;
    Rows centres_;
    std::vector<double> sizes_;
    std::vector<std::size_t> labels_;
};

}  // namespace

std::vector<Rows> kmeans(const Rows& rows, std::size_t clusters, Start start, Random& random) {
    Partition partition(rows, (start == Start::plus_plus ? plus_plus_rows : distinct_rows)(rows, clusters, random));
    // Centres creep up the long tail of expression, and stopping before they arrive shifts NOISeq's probabilities.
    for (int pass = 0; pass < 150 && partition.improve(); ++pass) {
    }
    return partition.clusters();
}

}  // namespace nof1::noiseq
