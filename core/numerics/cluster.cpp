#include "core/numerics/cluster.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <stdexcept>

namespace nof1 {
namespace {

float distance(const std::vector<double>& a, const std::vector<double>& b) {
    if (a.size() != b.size()) {
        throw std::invalid_argument("The points must have the same coordinates.");
    }
    const auto known = [](double value) { return std::isfinite(value) ? value : 0; };
    const auto square = [&](double x, double y) { return (known(x) - known(y)) * (known(x) - known(y)); };
    return static_cast<float>(std::sqrt(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus{}, square)));
}

}  // namespace

// By a chain of nearest neighbours, which takes quadratic time where a search for the closest pair takes cubic.
std::vector<std::uint32_t> cluster_order(const std::vector<std::vector<double>>& points) {
    const std::size_t n = points.size();
    std::vector<float> apart(n * n);
    std::vector<std::vector<std::uint32_t>> leaves(n);
    std::vector<std::size_t> open(n);
    for (std::uint32_t i = 0; i < n; ++i) {
        leaves[i] = {i};
        open[i] = i;
        for (std::size_t j = 0; j < i; ++j) {
            apart[i * n + j] = apart[j * n + i] = distance(points[i], points[j]);
        }
    }
    std::vector<std::size_t> chain;
    while (open.size() > 1) {
        if (chain.empty()) {
            chain.push_back(open.front());
        }
        const std::size_t a = chain.back();
        // A tie goes to the one before, so that the chain ends.
        const std::size_t before = chain.size() > 1 ? chain[chain.size() - 2] : a;
        std::size_t b = before;
        for (const auto other : open) {
            b = other != a && (b == a || apart[a * n + other] < apart[a * n + b]) ? other : b;
        }
        if (b != before) {
            chain.push_back(b);
            continue;
        }
        chain.resize(chain.size() - 2);
        const float share =
            static_cast<float>(leaves[a].size()) / static_cast<float>(leaves[a].size() + leaves[b].size());
        std::erase(open, a);
        for (const auto other : open) {
            apart[b * n + other] = apart[other * n + b] = std::lerp(apart[b * n + other], apart[a * n + other], share);
        }
        leaves[b].insert(leaves[b].end(), leaves[a].begin(), leaves[a].end());
    }
    return open.empty() ? std::vector<std::uint32_t>{} : leaves[open.front()];
}

}  // namespace nof1
