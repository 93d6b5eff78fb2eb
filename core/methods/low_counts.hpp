#pragma once

// Near-empty rows can never be called in one pair, yet they swell a method's number of tests and swamp what it fits.
// Setting them aside makes a result the same however many of them a file holds.

#include <cstdint>
#include <span>
#include <vector>

#include "core/methods/result.hpp"
#include "core/methods/task.hpp"

namespace nof1 {

/// The genes whose mean count is at least `min_count`.
/// @throws std::runtime_error when there are none.
[[nodiscard]] std::vector<std::uint32_t> tested_genes(const Counts& counts, double min_count);

/// Runs a method on one pair, and leaves untested the genes below the task's `min_count`. With `hidden`, the method is
/// not even shown them.
[[nodiscard]] MethodResult run_on_expressed(MethodResult (*run)(Task), Task task, bool hidden);

}  // namespace nof1
