#include "core/methods/edger.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "core/counts/normalise.hpp"
#include "core/counts/profiles.hpp"
#include "core/methods/edger/dispersion.hpp"
#include "core/methods/edger/equalise.hpp"
#include "core/methods/options.hpp"
#include "core/methods/p_values.hpp"
#include "core/numerics/count_split.hpp"
#include "core/numerics/tails.hpp"

namespace nof1::edger {
namespace {

constexpr Range bcv_range{.min = 0.01, .max = 3};

/// Library sizes with a prior count added, so that a group without reads still has a rate.
class Damped {
  public:
    Damped(std::span<const double> sizes, double prior) : counts_(sizes.size()) {
        const double mean_size = total(sizes) / static_cast<double>(sizes.size());
        for (const double size : sizes) {
            priors_.push_back(prior * size / mean_size);
            sizes_.push_back(size + 2 * priors_.back());
        }
    }

    /// The rate of `size` samples, starting at `first`.
    [[nodiscard]] double rate(std::span<const double> counts, double dispersion, std::size_t first, std::size_t size) {
        for (std::size_t j = 0; j < size; ++j) {
            counts_[j] = counts[first + j] + priors_[first + j];
        }
        return fit_rate(std::span(counts_).first(size), std::span(sizes_).subspan(first, size), dispersion);
    }

  private:
    std::vector<double> priors_, sizes_, counts_;
};

/// ln of the exact test's p-value, from each group's size and sum of pseudo-counts.
double log_exact_p(double sum_a, double sum_b, double size_a, double size_b, double dispersion) {
    const double a = std::nearbyint(sum_a);
    const double b = std::nearbyint(sum_b);
    double log_tail = 0;
    if (a > 900 && b > 900) {
        // Only the tail on the data's side of the mean can be far below a half.
        const double mean = (sum_a + sum_b) / (size_a + size_b);
        const double shape = mean / (1 + dispersion * mean);
        if (sum_a * size_b > sum_b * size_a) {
            std::swap(sum_a, sum_b);
            std::swap(size_a, size_b);
        }
        log_tail = log_beta_cdf(sum_a + 0.5, sum_b - 0.5, size_a * shape, size_b * shape);
        if (log_tail > -std::numbers::ln2) {
            log_tail = log_beta_cdf(sum_b + 0.5, sum_a - 0.5, size_b * shape, size_a * shape);
        }
    } else if (const double expected = size_a * ((a + b) / (size_a + size_b)); a + b > 0 && a != expected) {
        const CountSplit split{.total = a + b, .a = size_a / dispersion, .b = size_b / dispersion};
        log_tail = a > expected ? log_beta_binomial_tail(split, std::min(a, split.total))
                                : log_beta_binomial_tail(split.mirrored(), std::min(b, split.total));
    }
    return std::min(0.0, std::numbers::ln2 + log_tail);
}

/// Tests one gene at a time.
class Tester {
  public:
    explicit Tester(const Design& design)
        : design_(design), common_(geometric_mean(design.sizes)), damped_(design.sizes, 0.125), pseudo_(design.sizes) {}

    void test(std::span<const double> counts, double dispersion) {
        const std::size_t a = design_.groups[0];
        const std::size_t b = design_.groups[1];
        if (total(counts) == 0) {
            log2fc.push_back(0);
            log_p.push_back(0);
            return;
        }
        log2fc.push_back(std::log2(damped_.rate(counts, dispersion, a, b) / damped_.rate(counts, dispersion, 0, a)));
        pseudo_counts(counts, design_.sizes, common_, dispersion, pseudo_);
        log_p.push_back(log_exact_p(total(std::span(pseudo_).first(a)), total(std::span(pseudo_).last(b)),
                                    static_cast<double>(a), static_cast<double>(b), dispersion));
    }

    std::vector<double> log2fc, log_p;

  private:
    const Design& design_;
    double common_;
    Damped damped_;
    std::vector<double> pseudo_;
};

std::vector<double> log2_counts_per_million(const Profiles& profiles, const Design& design, double dispersion) {
    Damped damped(design.sizes, 2);
    std::vector<double> values(profiles.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = std::log2(1e6 * damped.rate(profiles[i], dispersion, 0, profiles.samples()));
    }
    return profiles.by_gene(values);
}

MethodResult with_fixed_bcv(const Task& task, const Profiles& profiles, const Design& design) {
    const double bcv = task.number("bcv");
    if (std::isnan(bcv) || bcv < bcv_range.min || bcv > bcv_range.max) {
        throw std::invalid_argument("The variation between samples (BCV) must lie between 0.01 and 3.");
    }
    Tester tester(design);
    for (std::size_t i = 0; i < profiles.size(); ++i) {
        tester.test(profiles[i], bcv * bcv);
    }
    MethodResult result{
        .log2fc = profiles.by_gene(tester.log2fc),
        .columns = {{"log2cpm", log2_counts_per_million(profiles, design, 0.05)}},
        .notes = {"edgeR assumed, and did not measure, a variation between samples (BCV) of " + task.option("bcv") +
                  "; if they vary more than that, it calls too many genes."},
    };
    set_p_values(result, profiles.by_gene(tester.log_p), chosen_adjustment(task));
    return result;
}

MethodResult with_estimated_bcv(const Task& task, const Profiles& profiles, const Design& design) {
    const double common = common_dispersion(profiles, design);
    const auto abundance = log2_counts_per_million(profiles, design, common);
    const auto dispersions = gene_dispersions(profiles, design, common, abundance);
    Tester tester(design);
    for (std::size_t g = 0; g < dispersions.size(); ++g) {
        tester.test(profiles[profiles.of_genes()[g]], dispersions[g]);
    }
    MethodResult result{
        .log2fc = tester.log2fc,
        .columns = {{"log2cpm", abundance}, {"dispersion", dispersions}},
        .estimates = {{"common dispersion", common}, {"BCV", std::sqrt(common)}},
    };
    set_p_values(result, tester.log_p, chosen_adjustment(task));
    return result;
}

MethodResult run(const Task& task) {
    const auto& comparison = task.comparison;
    const Profiles profiles(comparison.counts);
    const Design design{tmm_library_sizes(comparison.counts), {comparison.baseline_size, comparison.case_size()}};
    const bool estimated = task.option("bcv") == "estimated";
    if (estimated && comparison.is_pair()) {
        throw std::invalid_argument("One pair cannot show the variation between samples; give the BCV as a number.");
    }
    auto result = estimated ? with_estimated_bcv(task, profiles, design) : with_fixed_bcv(task, profiles, design);
    result.reason.assign(comparison.genes(), Reason::none);
    return result;
}

}  // namespace

Method row() {
    const std::string label = "Variation between samples (BCV)";
    return {
        .id = "edger",
        .name = "edgeR",
        .citation = "Robinson, McCarthy and Smyth (2010), Bioinformatics 26:139",
        .pair = Form{.summary = "Asks whether a gene's two counts differ by more than an assumed amount of natural "
                                "variation allows.",
                     .options = {{.name = "bcv",
                                  .label = label,
                                  .help = "How much a gene varies by nature, which one pair cannot show: about 0.4 "
                                          "(40%) in human tissue and 0.1 in genetically identical cultures.",
                                  .range = bcv_range,
                                  .recommended = "0.4",
                                  .paper = "0.1",
                                  .isogenic = "0.1"},
                                 adjust_option("BY", "BY")},
                     .run = run},
        .replicates = Form{.summary = "Asks whether two groups differ by more than their replicates do, borrowing "
                                      "strength from genes with similar counts.",
                           .options = {{.name = "bcv",
                                        .label = label,
                                        .help = "How much a gene varies by nature: measured from the replicates, or "
                                                "one assumed number such as 0.1 (10%) for every gene.",
                                        .choices = {{"estimated", "Measured from the replicates"}},
                                        .range = bcv_range,
                                        .recommended = "estimated",
                                        .paper = "0.1"},
                                       adjust_option("BH", "BY")},
                           .run = run},
    };
}

}  // namespace nof1::edger
