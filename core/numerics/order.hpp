#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

namespace nof1 {

/// The positions of `values` from smallest to largest. Ties keep their input order, and missing values come last.
[[nodiscard]] std::vector<std::uint32_t> ascending_order(std::span<const double> values);

/// The same by the first key, with ties settled by each of the others in turn.
[[nodiscard]] std::vector<std::uint32_t> order_by_keys(std::initializer_list<std::span<const double>> keys);

/// Ranks from 1 for the smallest. Ties share their mean rank, and missing values tie for last.
/// `tie_break`, when given, orders equal values, also from its smallest.
[[nodiscard]] std::vector<double> mean_ranks(std::span<const double> values, std::span<const double> tie_break = {});

/// The same ranks, when the order is known already.
[[nodiscard]] std::vector<double> mean_ranks_in_order(std::span<const double> values,
                                                      std::span<const std::uint32_t> order,
                                                      std::span<const double> tie_break = {});

/// Whether two values tie in a ranking: equal, or both missing.
// NOLINTNEXTLINE(misc-redundant-expression)
[[nodiscard]] constexpr bool tied(double a, double b) { return a == b || (a != a && b != b); }

/// The value that sorting would put at `position`. It is moved there, with none larger before and none smaller after.
double select_in_place(std::span<double> values, std::size_t position);

/// The quantile by linear interpolation (R's type 7), or missing when there are no values. Reorders `values`.
[[nodiscard]] double quantile_in_place(std::span<double> values, double level);

/// The same quantile of values that are in ascending order already.
[[nodiscard]] double quantile_of_sorted(std::span<const double> sorted, double level);

[[nodiscard]] std::vector<double> sorted(std::span<const double> values);

/// The middle value or the mean of the middle two, or missing when there are no values. Reorders `values`.
[[nodiscard]] double median_in_place(std::span<double> values);

[[nodiscard]] inline double median(std::vector<double> values) { return median_in_place(values); }

/// The median absolute deviation, scaled to estimate a normal standard deviation: R's `mad`.
[[nodiscard]] double robust_sd(std::vector<double> values);

}  // namespace nof1
