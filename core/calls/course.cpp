#include "core/calls/course.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "core/numerics/order.hpp"

namespace nof1 {

std::vector<SignedTier> with_candidates(std::vector<SignedTier> tiers, const Changes& changes,
                                        std::span<const double> band, double min_mean) {
    if (changes.log2fc.size() != tiers.size() || changes.mean.size() != tiers.size() || band.size() != tiers.size()) {
        throw std::invalid_argument("The tiers, the changes and the band are not over the same genes.");
    }
    for (std::size_t g = 0; g < tiers.size(); ++g) {
        const double size = std::abs(changes.log2fc[g]);
        if (tiers[g] == 0 && size >= 1 && size > 2 * band[g] && changes.mean[g] >= min_mean) {
            tiers[g] = directed(candidate, changes.log2fc[g]);
        }
    }
    return tiers;
}

Course trace_course(const std::vector<SubjectSummary>& times, std::span<const double> band) {
    const std::size_t rows = band.size();
    if (times.empty() || std::ranges::any_of(times, [rows](const auto& time) {
            return time.tiers.size() != rows || time.change.size() != rows;
        })) {
        throw std::invalid_argument("The times and the band are not over the same rows.");
    }
    Course course{std::vector<std::int32_t>(rows, -1), std::vector<std::int32_t>(rows),
                  std::vector<std::uint8_t>(rows)};
    std::vector<double> minus_tier(rows);
    std::vector<double> minus_size(rows);
    for (std::size_t g = 0; g < rows; ++g) {
        const auto strength = [g](const SubjectSummary& time) {
            return std::pair(std::abs(time.tiers[g]), std::fmax(std::abs(time.change[g]), 0.0F));
        };
        const auto peak = std::ranges::max_element(times, {}, strength);
        const auto first = std::ranges::find_if(times, [g](const auto& time) { return time.tiers[g] != 0; });
        course.peak[g] = static_cast<std::int32_t>(peak - times.begin());
        if (first != times.end()) {
            course.first[g] = static_cast<std::int32_t>(first - times.begin());
            course.returned[g] = times.back().tiers[g] == 0 && std::abs(times.back().change[g]) <= band[g] ? 1 : 0;
        }
        minus_tier[g] = -strength(*peak).first;
        minus_size[g] = -strength(*peak).second / band[g];
    }
    course.order = ascending_order(mean_ranks(minus_tier, minus_size));
    return course;
}

}  // namespace nof1
