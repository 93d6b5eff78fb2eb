#include "core/methods/mixture.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "core/assay/normalise.hpp"
#include "core/assay/select.hpp"
#include "core/numerics/missing.hpp"
#include "core/numerics/order.hpp"

namespace nof1::mixture {
namespace {

Results test_sizes(std::span<const double> change, std::vector<double> log2fc) {
    auto fitted = sorted(change);
    std::erase_if(fitted, [](double size) { return !(size > 0); });
    if (fitted.size() < 2) {
        throw std::runtime_error("Fewer than two genes differ between the samples, so there is no mixture to fit.");
    }
    const Fit fit = fit_components(fitted);

    const LogTerm low(fit.low);
    const LogTerm high(fit.high);
    GeneTests tests{.log2fc = std::move(log2fc), .reason = std::vector(change.size(), Reason::none)};
    std::vector<double> log_odds_unchanged;
    for (const double x : change) {
        log_odds_unchanged.push_back(x > 0 ? low(x) - high(x) : infinity);
        tests.p.push_back(1 - 1 / (1 + std::exp(log_odds_unchanged.back())));
    }
    tests.fdr = tests.p;
    tests.rank = mean_ranks(log_odds_unchanged);
    return {std::move(tests), fit};
}

}  // namespace

Results test_pair(const TwoGroups& pair, const Options& options) {
    check_pair(pair);
    const TwoGroups scaled = tmm_scaled(pair);
    const Counts& counts = options.scale ? scaled.counts : pair.counts;
    std::vector<double> change(pair.genes());
    std::ranges::transform(counts[0], counts[1], change.begin(),
                           [](double a, double b) { return std::abs(std::log2(a + 1) - std::log2(b + 1)); });
    return test_sizes(change, log2_ratios(scaled));
}

Results test_logs(std::span<const double> baseline, std::span<const double> cases) {
    const auto tested = on_both_sides(baseline, cases);
    std::vector<double> log2fc(tested.size());
    std::vector<double> sizes(tested.size());
    std::ranges::transform(tested, log2fc.begin(), [&](auto g) { return cases[g] - baseline[g]; });
    std::ranges::transform(log2fc, sizes.begin(), [](double change) { return std::abs(change); });
    const auto [tests, fit] = test_sizes(sizes, std::move(log2fc));
    return {among_all(tests, tested, baseline, cases), fit};
}

}  // namespace nof1::mixture
