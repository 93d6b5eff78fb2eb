#include "core/methods/welch.hpp"

#include <utility>

#include "core/methods/rows/rows.hpp"

namespace nof1 {
namespace {

MethodResult run(Task task) { return MethodResult(welch::test_groups(log_groups(std::move(task.contrast)))); }

}  // namespace

Method welch_row() {
    return {
        .id = "welch",
        .name = "Welch's t",
        .citation = "Welch (1947), Biometrika 34:28-35",
        .replicates = Form{.summary = "Tests each feature on its own, with each side's own variation, so it needs "
                                      "several replicates to find much.",
                           .values = {ValueKind::abundance, ValueKind::log},
                           .run = run},
        .in_paper = false,
    };
}

}  // namespace nof1
