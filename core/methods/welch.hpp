#pragma once

#include "core/assay/two_groups.hpp"
#include "core/methods/gene_tests.hpp"

namespace nof1::welch {

/// Welch's t test of each feature that has two values or more on each side: R's `t.test`, then `p.adjust(, "BH")`.
[[nodiscard]] GeneTests test_groups(const LogGroups& groups);

}  // namespace nof1::welch
