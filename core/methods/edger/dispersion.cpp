#include "core/methods/edger/dispersion.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/assay/normalise.hpp"
#include "core/methods/edger/equalise.hpp"
#include "core/methods/edger/spline_peak.hpp"
#include "core/numerics/brent.hpp"
#include "core/numerics/negative_binomial.hpp"
#include "core/numerics/order.hpp"

namespace nof1::edger {
namespace {

/// The likelihood of the chosen rows given their group totals, once their libraries are made equal.
class ConditionalLikelihood {
  public:
    ConditionalLikelihood(const DistinctRows& rows, const Libraries& libraries, double least_total, double dispersion)
        : count_(rows.size()) {
        const double common = geometric_mean(libraries.sizes);
        std::size_t first = 0;
        for (const std::size_t size : libraries.groups) {
            Group group;
            for (std::size_t i = 0; size > 1 && i < rows.size(); ++i) {
                const auto counts = rows[i].subspan(first, size);
                if (total(counts) > 0 && total(rows[i]) > least_total) {
                    group.pseudo.resize(group.pseudo.size() + size);
                    const auto pseudo = std::span(group.pseudo).last(size);
                    pseudo_counts(counts, std::span(libraries.sizes).subspan(first, size), common, dispersion, pseudo);
                    std::ranges::replace_if(pseudo, [](double count) { return count < 0; }, 0);
                    group.rows.push_back(i);
                    group.means.push_back(total(pseudo) / static_cast<double>(size));
                }
            }
            groups_.push_back(std::move(group));
            first += size;
        }
    }

    /// Each row's log-likelihood, less a term that does not depend on the dispersion.
    [[nodiscard]] std::vector<double> operator()(double dispersion) const {
        std::vector<double> values(count_);
        for (const auto& group : groups_) {
            const auto in_group = conditional_log_likelihoods(group.pseudo, group.means, dispersion);
            for (std::size_t i = 0; i < in_group.size(); ++i) {
                values[group.rows[i]] += in_group[i];
            }
        }
        return values;
    }

  private:
    struct Group {
        std::vector<std::size_t> rows;  ///< Those with reads in this group; the rest contribute nothing.
        std::vector<double> means;
        std::vector<double> pseudo;
    };
    std::size_t count_;
    std::vector<Group> groups_;
};

}  // namespace

double common_dispersion(const DistinctRows& rows, const Libraries& libraries) {
    constexpr double least_total = 5;  // `rowsum.filter`: fewer reads say next to nothing of dispersion.
    if (std::ranges::none_of(rows.of_genes(), [&](auto i) { return total(rows[i]) > least_total; })) {
        throw std::runtime_error("No gene has more than five reads, so the variation cannot be estimated.");
    }
    // Pseudo-counts need a dispersion, so edgeR starts from 0.01 and makes them again with the first estimate.
    // It searches over dispersion / (1 + dispersion), within these bounds.
    double dispersion = 0.01;
    for (int pass = 0; pass < 2; ++pass) {
        const ConditionalLikelihood likelihood(rows, libraries, least_total, dispersion);
        const auto misfit = [&](double share) {
            const auto values = likelihood(share / (1 - share));
            double sum = 0;
            for (std::size_t i = 0; i < values.size(); ++i) {
                sum -= rows.repeats(i) * values[i];
            }
            return sum;
        };
        const double share = brent_minimum(misfit, 1e-4, 100.0 / 101, 1e-6);
        dispersion = share / (1 - share);
    }
    return dispersion;
}

std::vector<double> tagwise_dispersions(const DistinctRows& rows, const Libraries& libraries, double common,
                                        std::span<const double> abundance) {
    // edgeR's defaults: a grid of 2^-6 to 2^6 times the common dispersion, a moving average over 30% of the genes, and
    // a prior worth 10 degrees of freedom.
    const auto dispersion_at = [common](double place) { return common * std::exp2(1.2 * place - 6); };
    const ConditionalLikelihood likelihood(rows, libraries, 0, common);
    const auto order = ascending_order(abundance);
    const std::size_t genes = order.size();
    const auto window = std::max<std::size_t>(1, static_cast<std::size_t>(0.3 * static_cast<double>(genes)));
    const double prior_weight = 10 / static_cast<double>(rows.samples() - 2);

    std::vector<SplinePoints> scores(genes);
    std::vector<double> running(genes + 1);
    for (std::size_t point = 0; point < SplinePoints{}.size(); ++point) {
        const auto own = rows.by_gene(likelihood(dispersion_at(static_cast<double>(point))));
        for (std::size_t i = 0; i < genes; ++i) {
            running[i + 1] = running[i] + own[order[i]];
        }
        for (std::size_t i = 0; i < genes; ++i) {
            const std::size_t first = i - std::min(i, (window - 1) / 2);
            const std::size_t end = std::min(genes, i + window / 2 + 1);
            const double shared = (running[end] - running[first]) / static_cast<double>(end - first);
            scores[order[i]][point] = own[order[i]] + prior_weight * shared;
        }
    }
    std::vector<double> dispersions(genes);
    std::ranges::transform(scores, dispersions.begin(),
                           [&](const SplinePoints& score) { return dispersion_at(spline_peak(score)); });
    return dispersions;
}

}  // namespace nof1::edger
