#include "core/methods/deseq.hpp"

namespace nof1::deseq {

Method row() { return {.id = "deseq", .name = "DESeq"}; }

}  // namespace nof1::deseq
