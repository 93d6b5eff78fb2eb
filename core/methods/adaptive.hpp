#pragma once

#include "core/methods/catalogue.hpp"

namespace nof1::adaptive {

[[nodiscard]] Method row();

}  // namespace nof1::adaptive
