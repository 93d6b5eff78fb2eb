#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace nof1 {

enum class Adjustment : std::uint8_t {
    bh,  ///< Benjamini and Hochberg (1995).
    by,  ///< Benjamini and Yekutieli (2001), valid under any dependence.
};

/// Adjusted p-values, as from R's `p.adjust`. Missing ones stay missing and do not count as tests.
[[nodiscard]] std::vector<double> adjust(std::span<const double> p, Adjustment adjustment);

/// The same, when the ascending order of `p` is known already.
[[nodiscard]] std::vector<double> adjust_in_order(std::span<const double> p, std::span<const std::uint32_t> order,
                                                  Adjustment adjustment);

/// Each family of tests adjusted on its own. With no `family` they are all one.
/// @throws std::invalid_argument when `family` is of another length.
[[nodiscard]] std::vector<double> adjust_within(std::span<const double> p, std::span<const std::uint8_t> family,
                                                Adjustment adjustment);

/// For each local false sign rate, the mean of all that are no larger: the error rate of a list that ends there.
[[nodiscard]] std::vector<double> q_values(std::span<const double> lfsr);

}  // namespace nof1
