#pragma once

#include "core/methods/catalogue.hpp"

namespace nof1::noiseq {

[[nodiscard]] Method row();

}  // namespace nof1::noiseq
