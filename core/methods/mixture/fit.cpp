#include "core/methods/mixture/fit.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "core/assay/counts.hpp"
#include "core/numerics/missing.hpp"

namespace nof1::mixture {
namespace {

struct Node {
    double x, weight;
};

/// Replaces each run of values within `width` by two weighted nodes with the same first three moments (Gauss's rule).
/// The sums of the fit are over functions that are smooth on the scale of a component's sd, so a few hundred nodes
/// give what all the genes would, to the fourth power of the width over that sd.
std::vector<Node> condense(std::span<const double> sorted, double width) {
    std::vector<Node> nodes;
    for (auto first = sorted.begin(); first != sorted.end();) {
        const std::span run(first, std::upper_bound(first, sorted.end(), *first + width));
        first += std::ssize(run);
        const auto n = static_cast<double>(run.size());
        if (run.back() - run.front() < 1e-12) {
            nodes.push_back({run.front(), n});
            continue;
        }
        const double mean = total(run) / n;
        double second = 0;
        double third = 0;
        for (const double x : run) {
            second += (x - mean) * (x - mean);
            third += (x - mean) * (x - mean) * (x - mean);
        }
        const double skew = third / (2 * second);
        const double reach = std::sqrt(skew * skew + second / n);
        nodes.push_back({mean + skew - reach, n * (reach + skew) / (2 * reach)});
        nodes.push_back({mean + skew + reach, n * (reach - skew) / (2 * reach)});
    }
    return nodes;
}

/// Sums of a component's responsibilities, times the distance from its mean to the powers 0, 1 and 2.
struct Moments {
    double weight = 0, first = 0, second = 0;

    void add(double responsibility, double distance) {
        weight += responsibility;
        first += responsibility * distance;
        second += responsibility * distance * distance;
    }
};

struct Expectation {
    Moments low, high;
    double log_likelihood = 0;
};

Expectation expect(std::span<const Node> nodes, const Fit& fit) {
    const LogTerm low(fit.low);
    const LogTerm high(fit.high);
    Expectation sums;
    for (const auto [x, weight] : nodes) {
        const double log_odds = high(x) - low(x);
        const double smaller = std::exp(-std::abs(log_odds));
        const double larger_share = weight / (1 + smaller);
        sums.low.add((log_odds > 0 ? smaller : 1) * larger_share, x - fit.low.mean);
        sums.high.add((log_odds > 0 ? 1 : smaller) * larger_share, x - fit.high.mean);
        sums.log_likelihood += weight * (std::max(high(x), low(x)) + std::log(1 + smaller));
    }
    return sums;
}

void move_mean(Component& component, const Moments& moments, double n) {
    component.share = moments.weight / n;
    component.mean += moments.first / moments.weight;
}

void move_sd(Component& component, const Moments& moments, double n) {
    component.share = moments.weight / n;
    component.sd = std::sqrt(moments.second / moments.weight);
    if (std::isnan(component.sd) || component.sd < 1e-8) {
        throw std::runtime_error("The changes do not fall into a small and a large kind, so no mixture fits them.");
    }
}

}  // namespace

LogTerm::LogTerm(const Component& component)
    : mean_(component.mean),
      peak_(std::log(component.share / component.sd)),
      curvature_(std::pow(component.sd, -2) / 2) {}

Fit fit_components(std::span<const double> sorted) {
    const auto n = static_cast<double>(sorted.size());
    Fit fit;
    std::vector<Node> nodes;
    double width = infinity;
    for (double previous = -infinity;; ++fit.iterations) {
        // The nodes are made again, with room to spare, whenever a component has grown too narrow for them.
        if (const double sd = std::min(fit.low.sd, fit.high.sd); width > sd / 12) {
            width = std::min(sd / 20, 0.01);
            nodes = condense(sorted, width);
            previous = -infinity;  // Likelihoods over different nodes cannot be compared to 1e-8.
        }
        const auto for_means = expect(nodes, fit);
        fit.settled = for_means.log_likelihood - previous <= 1e-8;
        if (fit.settled || fit.iterations == max_iterations) {
            break;
        }
        previous = for_means.log_likelihood;
        move_mean(fit.low, for_means.low, n);
        move_mean(fit.high, for_means.high, n);
        const auto for_sds = expect(nodes, fit);
        move_sd(fit.low, for_sds.low, n);
        move_sd(fit.high, for_sds.high, n);
    }
    if (fit.low.mean > fit.high.mean) {
        std::swap(fit.low, fit.high);
    }
    return fit;
}

}  // namespace nof1::mixture
