#include "core/calls/cohort.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "core/assay/simulate.hpp"
#include "core/assay/technical.hpp"
#include "tests/core/tasks.hpp"

namespace nof1::cohort {
namespace {

Results help_of(const Counts& counts) {
    const Genes genes = choose_genes({.values = counts});
    std::vector<PatientRatios> patients;
    patients.reserve(counts.size() / 2);
    for (std::size_t i = 0; i < counts.size() / 2; ++i) {
        patients.push_back(patient_ratios({.values = {counts[i], counts[i + counts.size() / 2]}}, genes.rows));
    }
    return help_patients(genes, patients);
}

Counts responders() {
    return simulate({.genes = 1500, .replicates = 5, .changed = 0.3, .bcv = 0.1, .depth = 1e6}).counts;
}

TEST(CohortHelp, SwappingTheConditionsFlipsWhatIsExpectedAndNothingElse) {
    Counts counts = responders();
    const Results forward = help_of(counts);
    std::ranges::rotate(counts, counts.begin() + 5);
    const Results backward = help_of(counts);
    for (std::size_t i = 0; i < 5; ++i) {
        ASSERT_GT(forward.help[i].genes.size(), 100U);
        ASSERT_EQ(forward.help[i].genes, backward.help[i].genes);
        EXPECT_NEAR(forward.response[i], backward.response[i], 1e-6);
        EXPECT_NEAR(forward.help[i].expected[0], -backward.help[i].expected[0], 1e-5);
    }
}

TEST(CohortHelp, OddPatientsGetValidRatesOrNone) {
    Counts counts = responders();
    counts[5] = counts[0];
    std::ranges::transform(counts[6], counts[6].begin(), [](double count) { return std::floor(count / 3000); });
    for (const Counts& table : {counts, Counts(8, counts[0]), Counts(8, Sample{7})}) {
        for (const Help& help : help_of(table).help) {
            EXPECT_TRUE(std::ranges::all_of(help.q, [](float q) { return q >= 0 && q < 0.5; }));
        }
        const auto libraries = same_libraries(table);
        EXPECT_NE(libraries[0], libraries[5]);
    }
}

TEST(PairedDesign, IsFittedByTheMethodsThatSaySoAndRefusedByTheRest) {
    Contrast contrast = contrast_of({simulate({.genes = 300, .replicates = 3, .depth = 1e5}).counts, 3});
    contrast.subjects = {0, 1, 2, 0, 1, 2};
    for (const Method& method : catalogue().methods) {
        if (method.replicates) {
            EXPECT_EQ(run_method(task_for(method.id, contrast)).failure.empty(), method.replicates->any_design)
                << method.id;
        }
    }
}

}  // namespace
}  // namespace nof1::cohort
