#pragma once

#include <span>

namespace nof1 {

struct Library {
    std::span<const double> counts;
    double depth = 0;
};

/// The trimmed mean of M values (Robinson and Oshlack 2010): how many times larger a typical gene's share of the reads
/// is in `sample` than in `reference`.
[[nodiscard]] double tmm_against(const Library& sample, const Library& reference);

}  // namespace nof1
