#pragma once

#include "core/methods/catalogue.hpp"

namespace nof1::deseq2 {

[[nodiscard]] Method row();

}  // namespace nof1::deseq2
