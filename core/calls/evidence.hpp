#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace nof1 {

/// What one method says of each gene, or of each gene set. Any vector may be empty: a step reads only those that it
/// needs, and a method that failed has none.
struct Evidence {
    std::string method;
    std::vector<double> fdr;
    std::vector<double> rank;
    std::vector<std::int8_t> direction;  ///< The sign that the method tested.
    std::vector<double> score;           ///< Its own measure of strength, if it has one; larger is stronger.
};

/// @throws std::invalid_argument when a vector is neither empty nor of this size.
void check_evidence(const Evidence& evidence, std::size_t genes);

}  // namespace nof1
