#include "core/methods/outliers.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <stdexcept>

#include "core/assay/simulate.hpp"

namespace nof1 {
namespace {

constexpr std::size_t references = 15;

/// Sixteen samples that differ by noise alone.
Assay alike(std::uint32_t seed) {
    return {ValueKind::counts,
            simulate({.genes = 600, .replicates = 8, .changed = 0, .depth = 1e6, .seed = seed}).counts};
}

TEST(Outliers, AGeneKnockedDownInTheCaseComesFirst) {
    for (std::uint32_t seed = 1; seed <= 3; ++seed) {
        auto assay = alike(seed);
        auto& patient = assay.values.back();
        const auto gene = static_cast<std::uint32_t>(std::ranges::max_element(patient) - patient.begin());
        patient[gene] /= 10;
        const auto found = outliers::test_samples(assay, references, 0.05).samples.back();
        ASSERT_FALSE(found.called.empty());
        EXPECT_EQ(found.called.front(), gene);
        EXPECT_LT(found.genes.z[gene], -4);
        EXPECT_EQ(found.genes.percentile[gene], 0);
        EXPECT_FALSE(found.is_apart);
    }
}

TEST(Outliers, AnotherTissueDiffersAsAWhole) {
    auto assay = alike(1);
    assay.values.back() = alike(2).values.back();
    EXPECT_TRUE(outliers::test_samples(assay, references, 0.05).samples.back().is_apart);
}

TEST(Outliers, NineReferencesAreRefused) {
    EXPECT_THROW((void)outliers::test_samples(alike(1), 9, 0.05), std::invalid_argument);
}

}  // namespace
}  // namespace nof1
