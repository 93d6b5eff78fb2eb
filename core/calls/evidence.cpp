#include "core/calls/evidence.hpp"

#include <stdexcept>

namespace nof1 {

void check_evidence(const Evidence& evidence, std::size_t genes) {
    for (const std::size_t size :
         {evidence.fdr.size(), evidence.rank.size(), evidence.direction.size(), evidence.score.size()}) {
        if (size != 0 && size != genes) {
            throw std::invalid_argument("The methods' results are not over the same genes.");
        }
    }
}

}  // namespace nof1
