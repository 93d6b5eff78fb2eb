#include "core/methods/deseq.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/methods/deseq/bias.hpp"
#include "core/methods/deseq/scaled.hpp"
#include "core/numerics/count_split.hpp"
#include "core/numerics/missing.hpp"

namespace nof1::deseq {
namespace {

/// DESeq's floor, which keeps a negative binomial from becoming a Poisson of infinite size.
constexpr double least_dispersion = 1e-8;

/// A run of samples: one group, or both.
struct Group {
    FittedTo samples;
    std::size_t first, size;

    [[nodiscard]] std::span<const double> of(std::span<const double> row) const { return row.subspan(first, size); }
};

/// How a group of two or more samples varies.
class Variation {
  public:
    Variation(const Scaled& data, const Group& group) : rows_(data.rows), correct_(group.size) {
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            moments_.emplace_back(group.of(rows_[i]), group.of(data.factors));
        }
    }

    [[nodiscard]] std::optional<ParametricTrend> fit_parametric() const {
        std::vector<Observation> points;
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            if (const auto& gene = moments_[i]; gene.mean > 0) {
                points.push_back({gene.mean, correct_(gene.dispersion()), rows_.repeats(i)});
            }
        }
        return fit_parametric_trend(points, false);
    }

    /// Each row's dispersion, from the group's trend at the gene's mean over both groups.
    [[nodiscard]] std::vector<double> dispersions(std::span<const double> means, const FittedTrend& trend,
                                                  Sharing sharing) const {
        std::vector<double> values(means.size());
        if (trend.parametric) {
            std::ranges::transform(means, values.begin(), *trend.parametric);
        } else {
            values = local_trend(means);
        }
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (means[i] == 0) {
                values[i] = missing;
            } else if (sharing == Sharing::maximum && moments_[i].mean > 0) {
                values[i] = std::max(values[i], moments_[i].dispersion());
            }
        }
        return values;
    }

  private:
    [[nodiscard]] std::vector<double> local_trend(std::span<const double> means) const {
        std::vector<Observation> points;
        for (const auto i : rows_.of_genes()) {
            if (moments_[i].mean > 0) {
                points.push_back({std::log(moments_[i].mean), moments_[i].variance});
            }
        }
        const Spline log_variance = smooth(points, gamma_likelihood);
        std::vector<double> values(means.size());
        std::ranges::transform(means, values.begin(), [&](double mean) {
            const double excess = std::exp(log_variance(std::log(mean))) - moments_.front().shot_noise * mean;
            return correct_(std::max(excess / (mean * mean), least_dispersion));
        });
        return values;
    }

    const DistinctRows& rows_;
    BiasCorrection correct_;
    std::vector<Moments> moments_;
};

/// A group's summed count for one gene, and its negative binomial distribution if nothing changed.
struct GroupSum {
    double count, depth, size;
    double log_odds;  ///< ln((mean + size) / mean).

    GroupSum(std::span<const double> counts, std::span<const double> factors, double base_mean, double dispersion)
        : count(total(counts)), depth(total(factors)) {
        const double mean = base_mean * depth;
        const double squares = std::inner_product(factors.begin(), factors.end(), factors.begin(), 0.0);
        // The upper limit only keeps a wild extrapolation of the local trend finite.
        size = 1 / std::min(std::max(dispersion * squares / (depth * depth), least_dispersion / mean), 1e30);
        log_odds = std::log1p(size / mean);
    }
};

double log_exact_p(const GroupSum& a, const GroupSum& b) {
    const CountSplit split{.total = a.count + b.count, .a = a.size, .b = b.size, .log_tilt = b.log_odds - a.log_odds};
    const bool low = a.count * b.depth < b.count * a.depth;
    const double log_tail = low ? log_upper_tail(split.mirrored(), b.count) : log_upper_tail(split, a.count);
    return std::min(std::numbers::ln2 + log_tail, 0.0);
}

}  // namespace

Results test_groups(const TwoGroups& groups, const Options& options) {
    const Scaled data = scale(groups.counts);
    const auto& [rows, factors, rounded] = data;
    const Group a{FittedTo::baseline, 0, groups.baseline_size};
    const Group b{FittedTo::cases, a.size, groups.case_size()};
    std::vector<double> means(rows.size());
    for (std::size_t i = 0; i < means.size(); ++i) {
        means[i] = scaled_mean(rows[i], factors);
    }

    Results results{.base_mean = rows.by_gene(means), .rounded = rounded};
    std::vector<Variation> variations;
    for (const auto& group : groups.is_pair() ? std::vector{Group{FittedTo::pair, 0, 2}} : std::vector{a, b}) {
        if (group.size > 1) {
            results.trends.push_back({group.samples, variations.emplace_back(data, group).fit_parametric()});
        }
    }
    // Both groups take the same kind of trend, as they do in R.
    if (std::ranges::any_of(results.trends, [](const FittedTrend& trend) { return !trend.parametric; })) {
        for (auto& trend : results.trends) {
            trend.parametric.reset();
        }
    }
    const Sharing sharing = groups.is_pair() ? Sharing::fit_only : options.sharing;
    const auto in_a = variations.front().dispersions(means, results.trends.front(), sharing);
    const auto in_b =
        variations.size() == 1 ? in_a : variations.back().dispersions(means, results.trends.back(), sharing);

    std::vector<double> log2fc(means.size(), missing);
    std::vector<double> log_p(means.size(), missing);
    std::vector<Reason> reason(means.size(), Reason::no_reads);
    for (std::size_t i = 0; i < means.size(); ++i) {
        if (const auto counts = rows[i]; means[i] > 0) {
            log2fc[i] = std::log2(scaled_mean(b.of(counts), b.of(factors)) / scaled_mean(a.of(counts), a.of(factors)));
            log_p[i] = log_exact_p({a.of(counts), a.of(factors), means[i], in_a[i]},
                                   {b.of(counts), b.of(factors), means[i], in_b[i]});
            reason[i] = std::isnan(log_p[i]) ? Reason::undefined : Reason::none;
        }
    }
    results.tests = {.log2fc = rows.by_gene(log2fc), .reason = rows.by_gene(reason)};
    set_p_values(results.tests, rows.by_gene(log_p), options.adjustment);
    results.baseline_dispersion = rows.by_gene(in_a);
    results.case_dispersion = rows.by_gene(in_b);
    return results;
}

}  // namespace nof1::deseq
