#include "core/numerics/paired_fit.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/numerics/log_product.hpp"
#include "core/numerics/negative_binomial.hpp"

namespace nof1 {
namespace {

Lanes larger(Lanes a, Lanes b) { return a < b ? b : a; }
Lanes size_of(Lanes values) { return __builtin_elementwise_abs(values); }

/// One side's values in subjects 2i and 2i + 1. An odd subject out fills both lanes.
Lanes side_lanes(std::span<const double> values, std::span<const PairOfSamples> pairs, std::size_t i,
                 std::size_t side) {
    return Lanes{values[pairs[2 * i][side]], values[pairs[std::min((2 * i) + 1, pairs.size() - 1)][side]]};
}

/// Two subjects' own coefficients, given the two that all share.
Lanes coefficients_of(const auto& two, double intercept, double change) {
    const auto& [baseline, other] = two.sides;
    return two.inverse_weight *
           (baseline.response + other.response - (baseline.weight + other.weight) * intercept - other.weight * change);
}

}  // namespace

void PairedAdjustment::load(std::span<const double> means) {
    for (std::size_t i = 0; i < inverse_means_.size(); ++i) {
        for (std::size_t side = 0; side < 2; ++side) {
            inverse_means_[i][side] = 1 / side_lanes(means, pairs_, i, side);
        }
    }
}

// With weights a and b in a pair, det XᵀWX = Π (a + b) × Σ ab / (a + b).
ValueAndSlope PairedAdjustment::operator()(double log_dispersion) const {
    const double dispersion = std::exp(log_dispersion);
    LogProduct determinant;
    Lanes weights{};
    Lanes information{};
    Lanes squares{};
    for (std::size_t i = 0; i < inverse_means_.size(); ++i) {
        const Lanes present = present_lanes(2 * i, pairs_.size());
        const Lanes baseline = inverse_means_[i][0] + dispersion;
        const Lanes other = inverse_means_[i][1] + dispersion;
        const Lanes weight = (baseline + other) / (baseline * other);
        const Lanes within = present / (baseline + other);
        determinant.times(weight[0] * (present[1] > 0 ? weight[1] : 1));
        weights += present * weight;
        information += within;
        squares += within * within;
    }
    const double whole = lane_sum(information);
    determinant.times(whole);
    return {-determinant.log() / 2, dispersion * (lane_sum(weights) / 2 - whole + lane_sum(squares) / whole)};
}

PairedFit::PairedFit(std::span<const double> factors, std::span<const PairOfSamples> pairs)
    : pairs_(pairs), subjects_((pairs.size() + 1) / 2) {
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        Subjects& two = subjects_[i];
        two.present = present_lanes(2 * i, pairs.size());
        two.is_free = Lanes{i > 0 ? 1.0 : 0.0, 1};
        for (std::size_t side = 0; side < 2; ++side) {
            two.sides[side].factor = side_lanes(factors, pairs, i, side);
            two.sides[side].least_log = log_quotient(both(least_fitted_mean), two.sides[side].factor);
        }
    }
}

std::array<double, 2> PairedFit::Equations::solve(double first, double second) const {
    const double inverse = 1 / (intercept * change - both * both);
    return {(change * first - both * second) * inverse, (intercept * second - both * first) * inverse};
}

void PairedFit::begin() {
    Lanes changes{};
    for (Subjects& two : subjects_) {
        const auto log_of = [](const Side& side) { return log_quotient(side.count + 0.1 * side.factor, side.factor); };
        const Lanes baseline = log_of(two.sides[0]);
        const Lanes other = log_of(two.sides[1]);
        two.level = (baseline + other) / 2;
        changes += two.present * (other - baseline);
    }
    change_ = lane_sum(changes) / static_cast<double>(pairs_.size());
    for (Subjects& two : subjects_) {
        two.level -= change_ / 2;
    }
}

double PairedFit::update() {
    const Lanes r = both(1 / dispersion_);
    const Lanes dispersion = both(dispersion_);
    const Lanes change = both(change_);
    const Lanes fold = both(std::exp(change_));
    Lanes moved{};
    for (Subjects& two : subjects_) {
        const auto move = [&](Side& side, Lanes log_scaled, Lanes scaled) __attribute__((always_inline)) {
            const auto& k = lanes::constants;
            const Lanes mean = larger(side.factor * scaled, k.half);
            log_scaled = larger(log_scaled, side.least_log);
            // The start of the series for ln((mean + r) / (last mean + r)), since only small moves need be exact.
            const Lanes s = (mean - side.mean) / (mean + side.mean + r + r);
            const Lanes log = s * (k.atanh_series[0] + s * s * (k.atanh_series[1] + s * s * k.atanh_series[2]));
            moved += two.present * ((side.count + r) * log - side.count * (log_scaled - side.log_scaled));
            const Lanes share = two.present / (k.one + dispersion * mean);
            side.mean = mean;
            side.log_scaled = log_scaled;
            side.weight = share * mean;
            side.response = share * (mean * log_scaled + side.count - mean);
        };
        static_assert(least_fitted_mean == 0.5);
        const Lanes scaled = exponential(two.level);
        move(two.sides[0], two.level, scaled);
        move(two.sides[1], two.level + change, scaled * fold);
    }
    reduce();
    return 2 * lane_sum(moved);
}

void PairedFit::reduce() {
    const Lanes penalty = both(irls::ridge);
    std::array<Lanes, 5> sums{};
    for (Subjects& two : subjects_) {
        const auto& [baseline, other] = two.sides;
        const Lanes weight = baseline.weight + other.weight;
        two.inverse_weight = two.is_free / (weight + penalty);
        two.pull = penalty * two.inverse_weight + (lanes::constants.one - two.is_free);
        const Lanes unexplained = baseline.weight * two.inverse_weight + two.pull;
        sums[0] += weight * two.pull;
        sums[1] += other.weight * two.pull;
        sums[2] += other.weight * unexplained;
        sums[3] += (baseline.response + other.response) * two.pull;
        sums[4] += other.response * unexplained - other.weight * two.inverse_weight * baseline.response;
    }
    equations_ = {lane_sum(sums[0]) + irls::ridge, lane_sum(sums[1]), lane_sum(sums[2]) + irls::ridge,
                  lane_sum(sums[3]), lane_sum(sums[4])};
}

bool PairedFit::step() {
    const auto [intercept, change] = equations_.solve(equations_.intercept_response, equations_.change_response);
    Lanes largest = size_of(Lanes{intercept, change});
    for (Subjects& two : subjects_) {
        const Lanes own = coefficients_of(two, intercept, change);
        largest = larger(largest, size_of(own));
        two.level = intercept + own;
    }
    change_ = change;
    return largest[0] <= irls::largest_coefficient && largest[1] <= irls::largest_coefficient;
}

/// -2 ln likelihood.
double PairedFit::misfit(std::span<const double> counts) const {
    const double r = 1 / dispersion_;
    Lanes sum{};
    for (const Subjects& two : subjects_) {
        for (const Side& side : two.sides) {
            sum += two.present * half_deviance(side.count, side.mean, r);
        }
    }
    return 2 * (lane_sum(sum) + saturated_misfit(counts, dispersion_));
}

void PairedFit::fit(std::span<const double> counts, double dispersion) {
    dispersion_ = dispersion;
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        for (std::size_t side = 0; side < 2; ++side) {
            subjects_[i].sides[side].count = side_lanes(counts, pairs_, i, side);
        }
    }
    begin();
    update();
    // The misfit only sets the scale of the stopping rule, so it is found once, when it has nearly stopped moving.
    std::optional<double> scale;
    for (int iteration = 1; iteration < irls::most_iterations && step(); ++iteration) {
        const double moved = update();
        if (iteration > 1 && std::abs(moved) < 1e-3) {
            scale = scale ? *scale + moved : misfit(counts);
            if (irls::has_settled(moved, 0, *scale)) {
                return;
            }
        } else {
            scale.reset();
        }
    }
    maximise_directly();
    update();
}

void PairedFit::maximise_directly() {
    begin();
    for (int i = 0; i < irls::most_newton_steps; ++i) {
        const double fold = std::exp(change_);
        for (Subjects& two : subjects_) {
            const auto weigh = [&](Side& side, Lanes log_scaled, Lanes scaled) {
                const Lanes mean = side.factor * scaled;
                const Lanes share = two.present / (1 + dispersion_ * mean);
                side.weight = mean * (1 + dispersion_ * side.count) * share * share;
                side.response = side.weight * log_scaled + (side.count - mean) * share;
            };
            const Lanes scaled = exponential(two.level);
            weigh(two.sides[0], two.level, scaled);
            weigh(two.sides[1], two.level + change_, scaled * fold);
        }
        reduce();
        const auto [intercept, change] = equations_.solve(equations_.intercept_response, equations_.change_response);
        const auto rise_of = [&](const Subjects& two) {
            return intercept + coefficients_of(two, intercept, change) - two.level;
        };
        Lanes longest{};
        for (const Subjects& two : subjects_) {
            const Lanes rise = rise_of(two);
            longest = larger(longest, two.present * larger(size_of(rise), size_of(rise + (change - change_))));
        }
        const double length = std::max(longest[0], longest[1]);
        const double scale = irls::newton_scale(length);
        for (Subjects& two : subjects_) {
            two.level += scale * rise_of(two);
        }
        change_ += scale * (change - change_);
        if (length < irls::last_newton_step) {
            break;
        }
    }
}

void PairedFit::find_means(std::span<double> means) const {
    for (std::size_t s = 0; s < pairs_.size(); ++s) {
        for (std::size_t side = 0; side < 2; ++side) {
            means[pairs_[s][side]] = subjects_[s / 2].sides[side].mean[s % 2];
        }
    }
}

irls::Wald PairedFit::wald() const {
    const auto [intercept, change] = equations_.solve(0, 1);
    Lanes variance{};
    for (const Subjects& two : subjects_) {
        const auto& [baseline, other] = two.sides;
        // How much each sample's response counts towards the change, over its weight.
        const Lanes low = two.pull * intercept - two.inverse_weight * other.weight * change;
        const Lanes high = low + change;
        variance += baseline.weight * low * low + other.weight * high * high;
    }
    return {change_, std::sqrt(lane_sum(variance))};
}

}  // namespace nof1
