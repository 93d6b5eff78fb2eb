#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "core/numerics/cox_reid.hpp"
#include "core/numerics/irls.hpp"
#include "core/numerics/lanes.hpp"

namespace nof1 {

/// A subject's baseline sample and its case.
using PairOfSamples = std::array<std::size_t, 2>;

/// The Cox-Reid adjustment, -ln det XᵀWX / 2, when each subject is one pair.
class PairedAdjustment {
  public:
    explicit PairedAdjustment(std::span<const PairOfSamples> pairs)
        : pairs_(pairs), inverse_means_((pairs.size() + 1) / 2) {}

    void load(std::span<const double> means);
    [[nodiscard]] ValueAndSlope operator()(double log_dispersion) const;

  private:
    std::span<const PairOfSamples> pairs_;
    std::vector<std::array<Lanes, 2>> inverse_means_;
};

/// The negative binomial regression on `~ subject + condition`, when each subject is one pair. A subject's coefficient
/// follows from the intercept and the change, which leaves two equations, and two subjects are worked on at a time.
class PairedFit {
  public:
    PairedFit(std::span<const double> factors, std::span<const PairOfSamples> pairs);

    void fit(std::span<const double> counts, double dispersion);

    /// Both are of the last fit.
    void find_means(std::span<double> means) const;
    [[nodiscard]] irls::Wald wald() const;

  private:
    struct Side {
        Lanes factor, least_log;  ///< The second is the log of the least fitted mean over the factor.
        Lanes count, mean, log_scaled;
        Lanes weight, response;  ///< The response is times the weight.
    };
    struct Subjects {
        std::array<Side, 2> sides;
        Lanes present;
        Lanes is_free;               ///< 0 for the first subject, whose level is the intercept.
        Lanes level;                 ///< The fitted log of the baseline's scaled mean.
        Lanes inverse_weight, pull;  ///< The second is the intercept's share in the level.
    };
    /// What is left of the normal equations for the intercept and the change.
    struct Equations {
        double intercept = 0, both = 0, change = 0;
        double intercept_response = 0, change_response = 0;

        [[nodiscard]] std::array<double, 2> solve(double first, double second) const;
    };

    void begin();
    /// Takes the means from the levels and the change, and weighs by them. Returns how far the deviance moved.
    double update();
    void reduce();
    /// Moves to the solution of the equations, unless a coefficient would be too large.
    bool step();
    [[nodiscard]] double misfit(std::span<const double> counts) const;
    void maximise_directly();

    std::span<const PairOfSamples> pairs_;
    std::vector<Subjects> subjects_;
    Equations equations_;
    double dispersion_ = 0;
    double change_ = 0;
};

}  // namespace nof1
