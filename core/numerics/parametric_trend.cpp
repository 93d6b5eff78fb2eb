#include "core/numerics/parametric_trend.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/numerics/lanes.hpp"
#include "core/numerics/missing.hpp"

namespace nof1 {
namespace {

/// The genes that lie near enough to a trend to take part in the next fit.
class Selection {
  public:
    Selection(std::span<const Observation> genes, const ParametricTrend& trend) {
        // The limits of the ratio are DESeq's.
        for (const auto& gene : genes) {
            if (const double ratio = gene.y / trend(gene.x); ratio > 1e-4 && ratio < 15) {
                inverses_.push_back(1 / gene.x);
                lowest_ = std::min(lowest_, inverses_.back());
                highest_ = std::max(highest_, inverses_.back());
                dispersions_.push_back(gene.y);
                weights_.push_back(gene.weight);
            }
        }
    }

    [[nodiscard]] bool determines_a_line() const { return lowest_ < highest_; }

    [[nodiscard]] bool allows(const ParametricTrend& trend) const {
        return trend.asymptotic + trend.extra_poisson * lowest_ > 0 &&
               trend.asymptotic + trend.extra_poisson * highest_ > 0;
    }

    struct Step {
        double deviance;
        ParametricTrend next;
    };

    /// The deviance of `trend`, and the least-squares line under its weights.
    [[nodiscard]] Step step(const ParametricTrend& trend) const {
        Lanes deviance{}, w{}, wx{}, wxx{}, wy{}, wxy{};  // NOLINT(readability-isolate-declaration)
        for (std::size_t i = 0; i < inverses_.size(); i += 2) {
            const Lanes x = load_lanes(inverses_, i, lowest_);
            const Lanes y = load_lanes(dispersions_, i, 1);
            const Lanes repeats = load_lanes(weights_, i, 0);
            const Lanes fitted = trend.asymptotic + trend.extra_poisson * x;
            const Lanes inverse = 1 / fitted;
            const Lanes weight = repeats * inverse * inverse;
            deviance += repeats * ((y - fitted) * inverse - log_quotient(y, fitted));
            w += weight;
            wx += weight * x;
            wxx += weight * x * x;
            wy += weight * y;
            wxy += weight * x * y;
        }
        const double x = lane_sum(wx) / lane_sum(w);
        const double y = lane_sum(wy) / lane_sum(w);
        const double slope = (lane_sum(wxy) - y * lane_sum(wx)) / (lane_sum(wxx) - x * lane_sum(wx));
        return {2 * lane_sum(deviance), {y - slope * x, slope}};
    }

  private:
    std::vector<double> inverses_, dispersions_, weights_;
    double lowest_ = infinity;  ///< Of the inverses.
    double highest_ = 0;
};

/// Iteratively reweighted least squares, with the step halving and the stopping rule of R's `glm`.
std::optional<ParametricTrend> regress(const Selection& genes, ParametricTrend trend) {
    auto current = genes.step(trend);
    for (int i = 0; i < 25; ++i) {
        ParametricTrend candidate = current.next;
        for (int halvings = 0; !genes.allows(candidate); ++halvings) {
            if (halvings == 25) {
                return {};
            }
            candidate = {(candidate.asymptotic + trend.asymptotic) / 2,
                         (candidate.extra_poisson + trend.extra_poisson) / 2};
        }
        trend = candidate;
        const double before = current.deviance;
        current = genes.step(trend);
        if (std::abs(current.deviance - before) / (std::abs(current.deviance) + 0.1) < 1e-8) {
            trend.converged = true;
            break;
        }
    }
    return trend;
}

}  // namespace

std::optional<ParametricTrend> fit_parametric_trend(std::span<const Observation> genes, bool strict) {
    ParametricTrend trend;
    for (int round = 0; round < 11 && !trend.converged; ++round) {
        const Selection selection(genes, trend);
        const auto next = selection.determines_a_line() ? regress(selection, trend) : std::nullopt;
        if (!next || !(next->asymptotic > 0) || !(next->extra_poisson > 0)) {
            return {};
        }
        const double change = std::hypot(std::log(next->asymptotic / trend.asymptotic),
                                         std::log(next->extra_poisson / trend.extra_poisson));
        trend = {next->asymptotic, next->extra_poisson, change < 1e-3 && (next->converged || !strict)};
    }
    return trend;
}

}  // namespace nof1
