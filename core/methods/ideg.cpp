#include "core/methods/ideg.hpp"

namespace nof1::ideg {

Method row() { return {.id = "ideg", .name = "iDEG"}; }

}  // namespace nof1::ideg
