#include "core/methods/noiseq/kmeans.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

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

/// Moves each row to its nearest centre, and says whether any moved. A centre more than twice as far from a row's own
/// as the row is cannot be nearer, and since expression lies close to a line that rules out nearly all of them.
bool assign(const Rows& rows, const Rows& centres, std::vector<std::size_t>& labels) {
    std::vector<std::vector<std::pair<double, std::size_t>>> rivals(centres.size());
    for (std::size_t c = 0; c < centres.size(); ++c) {
        for (std::size_t other = 0; other < centres.size(); ++other) {
            if (other != c) {
                rivals[c].emplace_back(squared_distance(centres[c], centres[other]) / 4, other);
            }
        }
        std::ranges::sort(rivals[c]);
    }
    bool moved = false;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const double own = squared_distance(rows[i], centres[labels[i]]);
        double nearest = own;
        for (const auto& [reach, other] : rivals[labels[i]]) {
            if (reach >= own) {
                break;
            }
            if (const double distance = squared_distance(rows[i], centres[other]); distance < nearest) {
                nearest = distance;
                labels[i] = other;
                moved = true;
            }
        }
    }
    return moved;
}

void recentre(const Rows& rows, std::span<const std::size_t> labels, Rows& centres) {
    const std::size_t width = rows.width;
    std::vector<double> sums(centres.values.size());
    std::vector<double> sizes(centres.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        ++sizes[labels[i]];
        for (std::size_t j = 0; j < width; ++j) {
            sums[labels[i] * width + j] += rows[i][j];
        }
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        if (sizes[i / width] > 0) {
            centres.values[i] = sums[i] / sizes[i / width];
        }
    }
}

}  // namespace

std::vector<Rows> kmeans(const Rows& rows, std::size_t clusters, int max_iterations, Random& random) {
    auto centres = distinct_rows(rows, clusters, random);
    std::vector<std::size_t> labels(rows.size());
    for (int i = 0; i < max_iterations && assign(rows, centres, labels); ++i) {
        recentre(rows, labels, centres);
    }
    std::vector<Rows> parts(centres.size(), Rows{rows.width});
    for (std::size_t i = 0; i < labels.size(); ++i) {
        parts[labels[i]].add(rows[i]);
    }
    return parts;
}

}  // namespace nof1::noiseq
