#pragma once

#include "core/methods/catalogue.hpp"

namespace nof1::degseq {

[[nodiscard]] Method row();

}  // namespace nof1::degseq
