#pragma once

#include "core/methods/catalogue.hpp"

namespace nof1::ideg {

[[nodiscard]] Method row();

}  // namespace nof1::ideg
