#include "core/methods/welch.hpp"

#include <cmath>

#include "core/numerics/missing.hpp"
#include "core/numerics/student.hpp"

namespace nof1::welch {
namespace {

struct MeanError {
    double variance;  ///< Of the mean.
    double freedom;
};

MeanError error_of(const Logs& side, std::size_t feature, double mean) {
    double squares = 0;
    double count = 0;
    for (const auto& sample : side) {
        if (!std::isnan(sample[feature])) {
            squares += (sample[feature] - mean) * (sample[feature] - mean);
            ++count;
        }
    }
    return {count > 1 ? squares / (count - 1) / count : missing, count - 1};
}

}  // namespace

GeneTests test_groups(const LogGroups& groups) {
    const auto before = measured_means(groups.baseline);
    const auto after = measured_means(groups.cases);
    std::vector<std::uint32_t> tested;
    std::vector<double> log_p;
    GeneTests tests;
    for (const auto g : on_both_sides(before, after)) {
        const auto a = error_of(groups.baseline, g, before[g]);
        const auto b = error_of(groups.cases, g, after[g]);
        // Below this the values are constant but for rounding, and R refuses them too.
        if (const double variance = a.variance + b.variance; variance > 1e-24) {
            const double freedom =
                variance * variance / (a.variance * a.variance / a.freedom + b.variance * b.variance / b.freedom);
            tested.push_back(g);
            tests.log2fc.push_back(after[g] - before[g]);
            log_p.push_back(log_two_sided_t(tests.log2fc.back() / std::sqrt(variance), freedom));
        }
    }
    set_p_values(tests, log_p, Adjustment::bh);
    return among_all(tests, tested, before, after);
}

}  // namespace nof1::welch
