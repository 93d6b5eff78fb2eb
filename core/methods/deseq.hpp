#pragma once

#include "core/methods/catalogue.hpp"

namespace nof1::deseq {

[[nodiscard]] Method row();

}  // namespace nof1::deseq
