#include "core/methods/adaptive.hpp"

namespace nof1::adaptive {

Method row() { return {.id = "adaptive", .name = "Adaptive"}; }

}  // namespace nof1::adaptive
