#pragma once

#include <vector>

#include "core/assay/two_groups.hpp"
#include "core/methods/gene_tests.hpp"

namespace nof1::degseq {

struct Options {
    /// The papers adjust one pair's p-values by Benjamini-Yekutieli, since genes move together.
    Adjustment adjustment = Adjustment::by;
};

struct Results {
    GeneTests tests;
    std::vector<double> z;
};

/// The MA-plot test under random sampling (Wang and others 2010): DEGseq's `DEGexp(method = "MARS")`.
/// 1. Add up each group's samples, and take each gene's share of the group's reads.
/// 2. Given the gene's mean share, the log ratio of two random samples of reads is close to normal. That gives z.
[[nodiscard]] Results test_groups(const TwoGroups& groups, const Options& options = {});

}  // namespace nof1::degseq
