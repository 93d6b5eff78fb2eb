#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/numerics/random.hpp"

namespace nof1::noiseq {

/// Rows of `width` values each, one after another.
struct Rows {
    std::size_t width = 1;
    std::vector<double> values;

    [[nodiscard]] std::size_t size() const { return values.size() / width; }
    [[nodiscard]] std::span<const double> operator[](std::size_t i) const {
        return std::span(values).subspan(i * width, width);
    }
    void add(std::span<const double> row) { values.insert(values.end(), row.begin(), row.end()); }
};

/// How the first centres are drawn from the rows: all alike, or by k-means++.
enum class Start : std::uint8_t { uniform, plus_plus };

/// Hartigan's k-means, as in R's `kmeans`, from one random start. There are fewer clusters when there are fewer
/// distinct rows.
[[nodiscard]] std::vector<Rows> kmeans(const Rows& rows, std::size_t clusters, Start start, Random& random);

}  // namespace nof1::noiseq
