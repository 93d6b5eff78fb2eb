#include "core/methods/mixture.hpp"

namespace nof1::mixture {

Method row() { return {.id = "mixture", .name = "Mixture"}; }

}  // namespace nof1::mixture
