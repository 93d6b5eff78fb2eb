#pragma once

#include "core/methods/catalogue.hpp"

namespace nof1::edger {

[[nodiscard]] Method row();

}  // namespace nof1::edger
