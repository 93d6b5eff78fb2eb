#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/numerics/order.hpp"

namespace nof1::cohort {

/// One patient's natural log ratios and their sampling variances, as the adaptive method takes them.
struct PatientRatios {
    std::vector<float> y, v;
};

/// Some patients, over the same genes.
struct Group {
    std::vector<const PatientRatios*> patients;
    std::span<const double> x;  ///< log10 of each gene's reads in a typical pair.
    std::span<const std::uint32_t> well_measured;

    [[nodiscard]] std::size_t genes() const { return x.size(); }
    [[nodiscard]] std::size_t size() const { return patients.size(); }
};

/// What the patients say of each gene together.
struct Pool {
    std::vector<double> mean;
    std::vector<double> noise;     ///< A patient's variance beyond sampling, moderated by the trend.
    std::vector<double> variance;  ///< Of the mean.
    double freedom = 0;
};

struct PoolOptions {
    std::span<const double> weights;  ///< For each patient.
    /// Each patient's `excess` times each gene's `change` is taken off first, so that response is not read as noise.
    std::span<const double> excess, change;
    /// Holds each gene's variance to twice the trend, so that a change which some patients lack does not hide itself.
    bool capped = false;
};

[[nodiscard]] Pool pool(const Group& group, const PoolOptions& options);

/// 1 for most patients, and less for one whose noise is over twice the usual.
[[nodiscard]] std::vector<double> patient_weights(const Group& group);

/// The median of `value` over the well-measured genes.
template <typename Value>
[[nodiscard]] double typical(const Group& group, Value value) {
    std::vector<double> values;
    values.reserve(group.well_measured.size());
    for (const auto g : group.well_measured) {
        values.push_back(value(g));
    }
    return median_in_place(values);
}

}  // namespace nof1::cohort
