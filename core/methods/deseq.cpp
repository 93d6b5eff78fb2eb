#include "core/methods/deseq.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/methods/deseq/bias.hpp"
#include "core/methods/deseq/scaled.hpp"
#include "core/methods/options.hpp"
#include "core/methods/p_values.hpp"
#include "core/numerics/count_split.hpp"
#include "core/numerics/hyperbola.hpp"
#include "core/numerics/missing.hpp"

namespace nof1::deseq {
namespace {

/// A run of samples: one group, or both.
struct Group {
    std::string name;
    std::size_t first, size;

    [[nodiscard]] std::span<const double> of(std::span<const double> row) const { return row.subspan(first, size); }
};

/// How a group of two or more samples varies.
class Variation {
  public:
    Variation(const Scaled& data, const Group& group)
        : profiles_(data.profiles), correct_(group.size), name_(group.name) {
        std::vector<Observation> points;
        for (std::size_t i = 0; i < profiles_.size(); ++i) {
            const auto& gene = moments_.emplace_back(group.of(profiles_[i]), group.of(data.factors));
            if (gene.mean > 0) {
                points.push_back({gene.mean, correct_(gene.dispersion()), profiles_.repeats(i)});
            }
        }
        hyperbola_ = fit_hyperbola(points, false);
    }

    [[nodiscard]] bool is_hyperbolic() const { return hyperbola_.has_value(); }

    /// Each profile's dispersion, from the group's trend at the gene's mean over both groups.
    [[nodiscard]] std::vector<double> dispersions(std::span<const double> means, bool local, bool at_least_own,
                                                  MethodResult& result) const {
        std::vector<double> values(means.size());
        if (hyperbola_ && !local) {
            std::ranges::transform(means, values.begin(), *hyperbola_);
            result.estimates.push_back({name_ + "dispersion at high counts", hyperbola_->floor});
            result.estimates.push_back({name_ + "extra dispersion at one read", hyperbola_->excess});
            if (!hyperbola_->converged) {
                result.notes.push_back("DESeq's " + name_ + "curve of variation against count had not quite settled.");
            }
        } else {
            values = local_trend(means);
        }
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (means[i] == 0) {
                values[i] = missing;
            } else if (at_least_own && moments_[i].mean > 0) {
                values[i] = std::max(values[i], moments_[i].dispersion());
            }
        }
        return values;
    }

  private:
    [[nodiscard]] std::vector<double> local_trend(std::span<const double> means) const {
        std::vector<Observation> points;
        for (const auto i : profiles_.of_genes()) {
            if (moments_[i].mean > 0) {
                points.push_back({std::log(moments_[i].mean), moments_[i].variance});
            }
        }
        const Spline log_variance = smooth(points, gamma_likelihood);
        std::vector<double> values(means.size());
        std::ranges::transform(means, values.begin(), [&](double mean) {
            const double excess = std::exp(log_variance(std::log(mean))) - moments_.front().shot_noise * mean;
            return correct_(std::max(excess / (mean * mean), 1e-8));
        });
        return values;
    }

    const Profiles& profiles_;
    BiasCorrection correct_;
    std::string name_;
    std::vector<Moments> moments_;
    std::optional<Hyperbola> hyperbola_;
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
        size = 1 / std::min(std::max(dispersion * squares / (depth * depth), 1e-8 / mean), 1e30);
        log_odds = std::log1p(size / mean);
    }
};

double log_exact_p(const GroupSum& a, const GroupSum& b) {
    const CountSplit split{.total = a.count + b.count, .a = a.size, .b = b.size, .log_tilt = b.log_odds - a.log_odds};
    const bool low = a.count * b.depth < b.count * a.depth;
    const double log_tail = low ? log_upper_tail(split.mirrored(), b.count) : log_upper_tail(split, a.count);
    return std::min(std::numbers::ln2 + log_tail, 0.0);
}

MethodResult run(const Task& task) {
    const auto& comparison = task.comparison;
    MethodResult result;
    const Scaled data = scale(comparison.counts, "DESeq", result);
    const auto& [profiles, factors] = data;
    const Group a{"baseline ", 0, comparison.baseline_size};
    const Group b{"case ", a.size, comparison.case_size()};
    std::vector<double> means(profiles.size());
    for (std::size_t i = 0; i < means.size(); ++i) {
        means[i] = scaled_mean(profiles[i], factors);
    }

    std::vector<Variation> variations;
    for (const auto& group : comparison.is_pair() ? std::vector{Group{"", 0, 2}} : std::vector{a, b}) {
        if (group.size > 1) {
            variations.emplace_back(data, group);
        }
    }
    if (variations.size() == 1) {
        result.notes.emplace_back(comparison.is_pair()
                                      ? "DESeq treats the two samples as replicates of each other to judge variation, "
                                        "so it misses many changes."
                                      : "DESeq assumed that the group of one sample varies as the other group does.");
    }
    // Both groups take the same kind of trend, as they do in R.
    const bool local = !std::ranges::all_of(variations, &Variation::is_hyperbolic);
    if (local) {
        note_local_trend("DESeq", result);
    }
    const bool maximum = !comparison.is_pair() && task.option("sharing") == "maximum";
    const auto in_a = variations.front().dispersions(means, local, maximum, result);
    const auto in_b = variations.size() == 1 ? in_a : variations.back().dispersions(means, local, maximum, result);

    std::vector<double> log2fc(means.size(), missing);
    std::vector<double> log_p(means.size(), missing);
    std::vector<Reason> reason(means.size(), Reason::no_reads);
    for (std::size_t i = 0; i < means.size(); ++i) {
        if (const auto counts = profiles[i]; means[i] > 0) {
            log2fc[i] = std::log2(scaled_mean(b.of(counts), b.of(factors)) / scaled_mean(a.of(counts), a.of(factors)));
            log_p[i] = log_exact_p({a.of(counts), a.of(factors), means[i], in_a[i]},
                                   {b.of(counts), b.of(factors), means[i], in_b[i]});
            reason[i] = std::isnan(log_p[i]) ? Reason::undefined : Reason::none;
        }
    }
    result.log2fc = profiles.by_gene(log2fc);
    result.reason = profiles.by_gene(reason);
    result.columns = {{"base_mean", profiles.by_gene(means)},
                      {"baseline_dispersion", profiles.by_gene(in_a)},
                      {"case_dispersion", profiles.by_gene(in_b)}};
    set_p_values(result, profiles.by_gene(log_p), chosen_adjustment(task));
    return result;
}

}  // namespace

Method row() {
    return {
        .id = "deseq",
        .name = "DESeq",
        .citation = "Anders and Huber (2010), Genome Biology 11:R106",
        .pair = Form{.summary = "Learns how much genes vary from the pair itself, supposing that most did not change; "
                                "it is cautious and calls few genes.",
                     .options = {adjust_option("BY", "BY")},
                     .run = run},
        .replicates = Form{.summary = "Learns how variation depends on a gene's count in each group, then asks "
                                      "whether the groups differ by more than that.",
                           .options = {{.name = "sharing",
                                        .label = "Variation used for a gene",
                                        .help = "Using the trend alone calls more genes, but also those that are "
                                                "merely noisier than others of their count.",
                                        .choices = {{"maximum", "The larger of its own and the trend's"},
                                                    {"fit-only", "The trend's alone"}},
                                        .recommended = "maximum",
                                        .paper = "fit-only"},
                                       adjust_option("BH", "BH")},
                           .run = run},
    };
}

}  // namespace nof1::deseq
