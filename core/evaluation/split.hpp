#pragma once

#include <cstdint>
#include <vector>

namespace nof1 {

enum class StudySide : std::uint8_t { undecided, reference, prediction };

struct SplitSample {
    bool is_case = false;
    std::int32_t subject = -1;  ///< Samples of one subject are paired with each other where they can be; -1 for none.
    StudySide side = StudySide::undecided;
};

/// Positions in a list of samples.
struct SamplePair {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    auto operator<=>(const SamplePair&) const = default;
};

struct StudySplit {
    std::vector<StudySide> sides;   ///< One per sample, so that none can be on both.
    std::vector<SamplePair> pairs;  ///< Baseline first.
};

/// Keeps the sides that are given and draws the rest: about 70% to the reference, at least 2 per condition there,
/// and at least one prediction pair.
/// @throws std::invalid_argument when there are too few replicates for that.
[[nodiscard]] StudySplit split_samples(const std::vector<SplitSample>& samples, std::uint32_t seed);

struct Bootstrap {
    std::vector<SamplePair> pairs;                      ///< The split's own, then every other pair that was drawn.
    std::vector<std::vector<std::uint32_t>> resamples;  ///< Positions in `pairs`.
};

/// Resamples each condition's prediction samples with replacement, and pairs them off.
[[nodiscard]] Bootstrap draw_bootstrap(const std::vector<SplitSample>& samples, const StudySplit& split,
                                       std::uint32_t resamples, std::uint32_t seed);

/// Up to `wanted` pairs within one condition, in which nothing has changed. No sample is used twice.
[[nodiscard]] std::vector<SamplePair> draw_null_pairs(const std::vector<SplitSample>& samples, std::uint32_t wanted,
                                                      std::uint32_t seed);

}  // namespace nof1
