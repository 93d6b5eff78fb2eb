#include "core/methods/mixture.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/assay/normalise.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1::mixture {

Results test_pair(const TwoGroups& pair, const Options& options) {
    check_pair(pair);
    const TwoGroups scaled = tmm_scaled(pair);
    const Counts& counts = options.scale ? scaled.counts : pair.counts;
    std::vector<double> change(pair.genes());
    std::ranges::transform(counts[0], counts[1], change.begin(),
                           [](double a, double b) { return std::abs(std::log2(a + 1) - std::log2(b + 1)); });
    auto fitted = sorted(change);
    std::erase_if(fitted, [](double size) { return !(size > 0); });
    if (fitted.size() < 2) {
        throw std::runtime_error("Fewer than two genes differ between the samples, so there is no mixture to fit.");
    }
    const Fit fit = fit_components(fitted);

    const LogTerm low(fit.low);
    const LogTerm high(fit.high);
    GeneTests tests{.log2fc = log2_ratios(scaled), .reason = std::vector(change.size(), Reason::none)};
    std::vector<double> log_odds_unchanged;
    for (const double x : change) {
        log_odds_unchanged.push_back(x > 0 ? low(x) - high(x) : infinity);
        tests.p.push_back(1 - 1 / (1 + std::exp(log_odds_unchanged.back())));
    }
    tests.fdr = tests.p;
    tests.rank = mean_ranks(log_odds_unchanged);
    return {std::move(tests), fit};
}

}  // namespace nof1::mixture
