#include "core/methods/deseq2.hpp"

namespace nof1::deseq2 {

Method row() { return {.id = "deseq2", .name = "DESeq2"}; }

}  // namespace nof1::deseq2
