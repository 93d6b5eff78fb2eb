#pragma once

#include "core/methods/catalogue.hpp"

namespace nof1::mixture {

[[nodiscard]] Method row();

}  // namespace nof1::mixture
