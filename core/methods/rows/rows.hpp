#pragma once

// The catalogue's rows, one to a file. Each describes a method, reads its options from a task, calls it, and names its
// results. No statistics belong here.

#include "core/methods/method.hpp"

namespace nof1 {

[[nodiscard]] Method adaptive_row();
[[nodiscard]] Method degseq_row();
[[nodiscard]] Method deseq_row();
[[nodiscard]] Method deseq2_row();
[[nodiscard]] Method edger_row();
[[nodiscard]] Method ensemble_row();
[[nodiscard]] Method ideg_row();
[[nodiscard]] Method limma_row();
[[nodiscard]] Method mixture_row();
[[nodiscard]] Method noiseq_row();
[[nodiscard]] Method rank_product_row();
[[nodiscard]] Method welch_row();

}  // namespace nof1
