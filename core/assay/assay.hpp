#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace nof1 {

enum class ValueKind : std::uint8_t {
    counts,     ///< Reads. They are never missing.
    abundance,  ///< TPM, intensities and other positive values that are not reads.
    log,        ///< Values that are on a log scale already.
};

/// The word for each kind, in order.
inline constexpr std::array value_kind_words{"counts", "abundance", "log"};

/// Features by samples, like one assay of a SummarizedExperiment.
struct Assay {
    ValueKind kind = ValueKind::counts;
    std::vector<std::vector<double>> values;  ///< One vector per sample. A missing value was not measured.

    [[nodiscard]] std::size_t samples() const { return values.size(); }
};

}  // namespace nof1
