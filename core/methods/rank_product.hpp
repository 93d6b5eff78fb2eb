#pragma once

#include "core/assay/two_groups.hpp"
#include "core/methods/gene_tests.hpp"

namespace nof1::rank_product {

/// The rank product (Breitling and others 2004). It can call a feature from two replicates, which Wilcoxon's test
/// cannot.
/// 1. Make as many separate comparisons as the smaller side has samples, sharing the other side's out among them.
/// 2. Rank the features' changes in each, and multiply the ranks, each over its number of features plus 1.
/// 3. Take minus the log of the product as gamma distributed (Koziol 2010), in both directions, and adjust by
///    Benjamini and Hochberg's procedure.
[[nodiscard]] GeneTests test_groups(const LogGroups& groups);

}  // namespace nof1::rank_product
