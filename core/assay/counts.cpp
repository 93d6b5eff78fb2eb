#include "core/assay/counts.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <string>

#include "core/numerics/missing.hpp"

namespace nof1 {

double total(std::span<const double> sample) { return std::accumulate(sample.begin(), sample.end(), 0.0); }

double exact_total(std::span<const double> sample) {
    double sum = 0;
    double lost = 0;
    for (const double count : sample) {
        const double next = sum + count;
        lost += (std::max(sum, count) - next) + std::min(sum, count);
        sum = next;
    }
    return sum + lost;
}

void check_counts(const Counts& counts) {
    for (std::size_t j = 0; j < counts.size(); ++j) {
        const auto& sample = counts[j];
        const auto name = "Sample " + std::to_string(j + 1);
        if (sample.size() != counts.front().size()) {
            throw std::invalid_argument(name + " has another number of genes than the first.");
        }
        const auto bad = std::ranges::find_if_not(sample, [](double count) { return count >= 0 && count < infinity; });
        if (bad != sample.end()) {
            throw std::invalid_argument(name + " has a negative or missing count at gene " +
                                        std::to_string(bad - sample.begin() + 1) + ".");
        }
        if (std::ranges::none_of(sample, [](double count) { return count > 0; })) {
            throw std::invalid_argument(name + " has no reads.");
        }
    }
}

}  // namespace nof1
