#include "core/methods/adaptive/repeats.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <stdexcept>
#include <utility>

#include "core/assay/logs.hpp"
#include "core/assay/select.hpp"
#include "core/methods/adaptive/mend.hpp"
#include "core/methods/adaptive/trend.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/summary.hpp"

namespace nof1::adaptive {

Ratios ratios_between(ValueKind kind, std::span<const double> baseline, std::span<const double> cases,
                      std::span<const std::uint32_t> genes) {
    if (kind == ValueKind::counts) {
        return MendedPair(baseline, cases).ratios(genes);
    }
    auto after = select_genes(cases, genes);
    const auto before = select_genes(baseline, genes);
    std::vector<double> differences(genes.size());
    std::ranges::transform(after, before, differences.begin(), std::minus{});
    std::ranges::transform(after, after.begin(), [shift = median(differences)](double value) { return value - shift; });
    return ratios_of_logs(before, after);
}

OwnNoise own_noise(const Assay& assay, std::span<const std::uint32_t> genes) {
    constexpr double prior_freedom = 3;  // About what limma finds among people's repeated samples.
    const std::size_t size = genes.size();
    OwnNoise noise{std::vector<double>(size), std::vector<double>(size), std::vector<double>(size, prior_freedom)};
    std::vector<double> ratios_seen(size);
    for (std::size_t j = 1; j < assay.samples(); ++j) {
        const Sample& a = assay.values[j - 1];
        const Sample& b = assay.values[j];
        const auto places = positions_where(size, [&](auto i) { return !std::isnan(a[genes[i]] + b[genes[i]]); });
        if (places.size() < 2) {
            continue;
        }
        std::vector<std::uint32_t> rows(places.size());
        std::ranges::transform(places, rows.begin(), [&](auto i) { return genes[i]; });
        const Ratios ratios = ratios_between(assay.kind, a, b, rows);
        std::vector<double> excess(places.size());
        std::ranges::transform(ratios.y, ratios.v, excess.begin(),
                               [](double y, double v) { return y * y / median_chi_square - v; });
        const auto trend = Trend(ratios.x, excess, ratios.well_measured).fit(std::vector<double>(places.size(), 1));
        for (std::size_t k = 0; k < places.size(); ++k) {
            const auto i = places[k];
            noise.biological[i] += trend[k];
            noise.sampling[i] += ratios.v[k];
            noise.relative[i] += ratios.y[k] * ratios.y[k] / (trend[k] + ratios.v[k]);
            ++ratios_seen[i];
        }
    }
    for (std::size_t i = 0; i < size; ++i) {
        noise.biological[i] /= std::max(ratios_seen[i], 1.0);
        noise.sampling[i] /= std::max(ratios_seen[i], 1.0);
        noise.relative[i] /= prior_freedom + ratios_seen[i];
    }
    return noise;
}

namespace {

std::vector<double> band_of(Assay assay, bool are_repeats) {
    const bool are_counts = assay.kind == ValueKind::counts;
    if (are_counts) {
        check_counts(assay.values);
    } else {
        assay.values = log_values(assay);
    }
    const std::size_t size = assay.values.front().size();
    const auto genes = are_counts ? detected_genes(assay.values) : positions_where(size, [](auto) { return true; });
    const OwnNoise noise = own_noise(assay, genes);
    // A sample is set against the baseline's mean, which is steadier than one other sample.
    const double share = are_repeats ? (1 + 1 / static_cast<double>(assay.samples())) / 2 : 1;
    std::vector<double> band(genes.size());
    for (std::size_t i = 0; i < genes.size(); ++i) {
        const double variance = (noise.biological[i] + noise.sampling[i]) * (are_repeats ? noise.relative[i] : 1);
        band[i] = variance > 0 ? 1.96 * std::sqrt(share * variance) * std::numbers::log2e : missing;
    }
    return expand_genes(size, genes, band);
}

/// The lower quartile, which is of well-measured genes and so owes little to the depth.
double width_of(std::vector<double> band) {
    drop_missing(band);
    return quantile_in_place(band, 0.25);
}

}  // namespace

std::vector<double> normal_band(Assay assay, bool are_repeats) {
    if (assay.samples() < 2) {
        throw std::invalid_argument("A normal band needs two samples or more.");
    }
    if (are_repeats) {
        return band_of(std::move(assay), true);
    }
    std::vector<double> quietest;
    for (std::size_t j = 1; j < assay.samples(); ++j) {
        auto band = band_of({assay.kind, {assay.values[j - 1], assay.values[j]}}, false);
        if (quietest.empty() || width_of(band) < width_of(quietest)) {
            quietest = std::move(band);
        }
    }
    return quietest;
}

}  // namespace nof1::adaptive
