#include "core/methods/edger.hpp"

namespace nof1::edger {

Method row() { return {.id = "edger", .name = "edgeR"}; }

}  // namespace nof1::edger
