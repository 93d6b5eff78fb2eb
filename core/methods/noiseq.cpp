#include "core/methods/noiseq.hpp"

namespace nof1::noiseq {

Method row() { return {.id = "noiseq", .name = "NOISeq"}; }

}  // namespace nof1::noiseq
