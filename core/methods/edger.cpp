#include "core/methods/edger.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "core/assay/distinct_rows.hpp"
#include "core/assay/normalise.hpp"
#include "core/methods/edger/dispersion.hpp"
#include "core/methods/edger/equalise.hpp"
#include "core/numerics/count_split.hpp"
#include "core/numerics/negative_binomial.hpp"
#include "core/numerics/tails.hpp"

namespace nof1::edger {
namespace {

// edgeR's defaults.
constexpr double fold_change_prior_count = 0.125;  ///< `exactTest`'s `prior.count`.
constexpr double big_count = 900;      ///< Its `big.count`, past which a beta distribution stands in for the exact one.
constexpr double cpm_prior_count = 2;  ///< `aveLogCPM`'s `prior.count`.
constexpr double cpm_dispersion = 0.05;  ///< Its dispersion when none was estimated.

/// Fits rates with a prior count added, as by edgeR's `addPriorCount`, so that a group without reads still has one.
class PriorCount {
  public:
    PriorCount(std::span<const double> sizes, double prior) : counts_(sizes.size()) {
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
    if (a > big_count && b > big_count) {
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

/// Tests each gene as it is added.
class ExactTest {
  public:
    explicit ExactTest(const Libraries& libraries)
        : libraries_(libraries),
          common_(geometric_mean(libraries.sizes)),
          prior_(libraries.sizes, fold_change_prior_count),
          pseudo_(libraries.sizes) {}

    void add(std::span<const double> counts, double dispersion) {
        const std::size_t a = libraries_.groups[0];
        const std::size_t b = libraries_.groups[1];
        if (total(counts) == 0) {
            log2fc.push_back(0);
            log_p.push_back(0);
            return;
        }
        log2fc.push_back(std::log2(prior_.rate(counts, dispersion, a, b) / prior_.rate(counts, dispersion, 0, a)));
        pseudo_counts(counts, libraries_.sizes, common_, dispersion, pseudo_);
        log_p.push_back(log_exact_p(total(std::span(pseudo_).first(a)), total(std::span(pseudo_).last(b)),
                                    static_cast<double>(a), static_cast<double>(b), dispersion));
    }

    std::vector<double> log2fc, log_p;

  private:
    const Libraries& libraries_;
    double common_;
    PriorCount prior_;
    std::vector<double> pseudo_;
};

std::vector<double> log2_counts_per_million(const DistinctRows& rows, const Libraries& libraries, double dispersion) {
    PriorCount prior(libraries.sizes, cpm_prior_count);
    std::vector<double> values(rows.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = std::log2(1e6 * prior.rate(rows[i], dispersion, 0, rows.samples()));
    }
    return rows.by_gene(values);
}

Results with_given_bcv(const DistinctRows& rows, const Libraries& libraries, double bcv, Adjustment adjustment) {
    if (std::isnan(bcv) || bcv < least_bcv || bcv > greatest_bcv) {
        throw std::invalid_argument("The variation between samples (BCV) must lie between 0.01 and 3.");
    }
    ExactTest exact(libraries);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        exact.add(rows[i], bcv * bcv);
    }
    Results results{.tests = {.log2fc = rows.by_gene(exact.log2fc)},
                    .log2cpm = log2_counts_per_million(rows, libraries, cpm_dispersion)};
    set_p_values(results.tests, rows.by_gene(exact.log_p), adjustment);
    return results;
}

Results with_estimated_bcv(const DistinctRows& rows, const Libraries& libraries, Adjustment adjustment) {
    Results results{.common_dispersion = common_dispersion(rows, libraries)};
    results.log2cpm = log2_counts_per_million(rows, libraries, results.common_dispersion);
    results.dispersion = tagwise_dispersions(rows, libraries, results.common_dispersion, results.log2cpm);
    ExactTest exact(libraries);
    for (std::size_t g = 0; g < results.dispersion.size(); ++g) {
        exact.add(rows[rows.of_genes()[g]], results.dispersion[g]);
    }
    results.tests.log2fc = std::move(exact.log2fc);
    set_p_values(results.tests, exact.log_p, adjustment);
    return results;
}

}  // namespace

Results test_groups(const TwoGroups& groups, const Options& options) {
    if (!options.bcv && groups.is_pair()) {
        throw std::invalid_argument("One pair cannot show the variation between samples; give the BCV as a number.");
    }
    const DistinctRows rows(groups.counts);
    const Libraries libraries{tmm_library_sizes(groups.counts), {groups.baseline_size, groups.case_size()}};
    auto results = options.bcv ? with_given_bcv(rows, libraries, *options.bcv, options.adjustment)
                               : with_estimated_bcv(rows, libraries, options.adjustment);
    results.tests.reason.assign(groups.genes(), Reason::none);
    return results;
}

}  // namespace nof1::edger
