#include "core/methods/adaptive/mend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/assay/select.hpp"

namespace nof1::adaptive {

MendedPair::MendedPair(std::span<const double> baseline, std::span<const double> cases)
    : counts_{{baseline.begin(), baseline.end()}, {cases.begin(), cases.end()}} {
    const std::array copies{duplication(baseline, cases), duplication(cases, baseline)};
    copies_ = std::ranges::max(copies);
    for (std::size_t j = 0; j < 2; ++j) {
        std::ranges::transform(counts_[j], counts_[j].begin(), [&](double count) { return count / copies[j]; });
    }
    for (std::size_t j = 0; j < 2; ++j) {
        if (const auto found = nof1::background(counts_[1 - j], counts_[j]); found.reads > 0) {
            background_ = found;
            clean_ = j;
        }
    }
}

Ratios MendedPair::ratios(std::span<const std::uint32_t> genes) const {
    Counts counts = select_genes(counts_, genes);
    const double added = background_.reads / background_.depth;
    std::ranges::transform(counts[clean_], counts[clean_].begin(), [added](double count) { return count + added; });
    Ratios ratios = log_ratios(counts[0], counts[1]);
    // One gene in 30,000 has a background four standard deviations above the usual. The shift that this gives its log
    // ratio is made to count as four standard deviations too.
    const double worst = added * std::expm1(4 * background_.log_sd);
    for (std::size_t g = 0; worst > 0 && g < genes.size(); ++g) {
        ratios.v[g] += std::pow(std::log1p(worst / counts[clean_][g]) / 4, 2);
    }
    return ratios;
}

}  // namespace nof1::adaptive
