#include "core/assay/normalise.hpp"

#include <gmock/gmock.h>

#include <stdexcept>

#include "core/assay/distinct_rows.hpp"

namespace nof1 {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pointwise;

Counts example() {
    return {{10, 0, 5, 100, 33, 7, 250, 41, 0, 18, 64, 3},
            {22, 0, 9, 180, 90, 0, 610, 70, 4, 40, 100, 9},
            {4, 0, 5, 70, 11, 6, 90, 35, 1, 7, 200, 2}};
}

// Expected factors are those of edgeR's calcNormFactors and DESeq2's estimateSizeFactorsForMatrix.

TEST(Normalise, TmmAgreesWithR) {
    EXPECT_THAT(tmm_factors(example()),
                Pointwise(DoubleNear(1e-12), {1.014112055777054, 1.091805106276164, 0.903168814071349}));
}

TEST(Normalise, TmmAgreesWithRWhenMostUpperQuartilesAreZero) {
    Counts sparse{{9, 4}, {20, 30}, {5, 1}};
    sparse[0].resize(12, 0);
    sparse[1].resize(12, 0);
    sparse[2].resize(12, 1);
    EXPECT_THAT(tmm_factors(sparse),
                Pointwise(DoubleNear(1e-12), {1.519953026950583, 1.067140709179029, 0.616521385553228}));
}

TEST(Normalise, SizeFactorsAgreeWithRAndAllowAZeroInEveryGene) {
    EXPECT_THAT(size_factors(example()),
                Pointwise(DoubleNear(1e-12), {0.92585537381304, 2.29577042466556, 0.52913368398940}));
    EXPECT_THAT(size_factors({{1, 0}, {0, 1}}), Pointwise(DoubleNear(1e-12), {1.0, 1.0}));
}

TEST(DistinctRows, GenesWithEqualCountsShareOne) {
    const DistinctRows rows({{1, 2, 1, 0.0, -0.0}, {2, 1, 2, 5, 5}});
    EXPECT_THAT(rows.of_genes(), ElementsAre(0, 1, 0, 2, 2));
    EXPECT_THAT(rows[1], ElementsAre(2, 1));
    EXPECT_EQ(rows.repeats(0), 2);
    EXPECT_THAT(rows.by_gene(std::vector{7, 8, 9}), ElementsAre(7, 8, 7, 9, 9));
    EXPECT_THROW(DistinctRows({{1e15}, {1}}), std::invalid_argument);
}

}  // namespace
}  // namespace nof1
