#include "core/methods/degseq.hpp"

namespace nof1::degseq {

Method row() { return {.id = "degseq", .name = "DEGseq"}; }

}  // namespace nof1::degseq
