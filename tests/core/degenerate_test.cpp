// Runs the resampling methods and the sample checks on degenerate counts, where the sanitizers can see them.

#include <gmock/gmock.h>

#include <array>
#include <cmath>

#include "core/assay/checks.hpp"
#include "core/assay/simulate.hpp"
#include "core/methods/catalogue.hpp"
#include "core/numerics/random.hpp"
#include "tests/core/tasks.hpp"

namespace nof1 {
namespace {

Counts degenerate_counts(Random& random, std::size_t replicates) {
    const auto pick = [&](auto choices) { return choices[random.below(choices.size())]; };
    auto counts = simulate({.genes = pick(std::array<std::size_t, 5>{1, 2, 16, 40, 260}),
                            .replicates = replicates,
                            .depth = pick(std::array{20.0, 1e5, 1e12}),
                            .seed = static_cast<std::uint32_t>(random())})
                      .counts;
    const std::size_t damage = random.below(6);
    for (std::size_t j = 0; j < counts.size(); ++j) {
        for (std::size_t g = 0; g < counts[j].size(); ++g) {
            const double count = counts[j][g];
            counts[j][g] = std::array{count,
                                      7.0,
                                      g % counts.size() == j ? 0 : count,
                                      g == 0 ? count + 1 : 0,
                                      j == 0 ? count * 1000 : count,
                                      g % 3 == j % 3 ? 1e-300 : count}[damage];
        }
    }
    return counts;
}

void expect_valid(const MethodResult& result) {
    for (std::size_t g = 0; g < result.p.size(); ++g) {
        const bool present = std::isfinite(result.log2fc[g]) && result.p[g] >= 0 && result.fdr[g] <= 1;
        ASSERT_EQ(present, result.reason[g] == Reason::none) << "gene " << g << " has p " << result.p[g];
        ASSERT_GE(result.rank[g], 1);
    }
    EXPECT_NE(result.p.empty(), result.failure.empty());
}

TEST(DegenerateCounts, GiveAValidResultOrANamedFailure) {
    Random random(1);
    for (std::size_t round = 0; round < 150; ++round) {
        const std::size_t replicates = std::array{1, 1, 1, 2, 5}[round % 5];
        Task task{.contrast = contrast_of({degenerate_counts(random, replicates), replicates}),
                  .options = {{"adjust", "BY"}, {"scale", "yes"}, {"norm", "tmm"}, {"isogenic", "no"}}};
        for (const auto* method : {"degseq", "noiseq", "mixture", "adaptive"}) {
            SCOPED_TRACE(std::string(method) + " in round " + std::to_string(round));
            task.method = method;
            expect_valid(run_method(task));
        }
    }
}

TEST(DegenerateCounts, CanBeChecked) {
    Random random(2);
    for (std::size_t round = 0; round < 60; ++round) {
        const std::size_t replicates = 1 + round % 6;
        const auto counts = degenerate_counts(random, replicates);
        const auto basis = check_basis(counts);
        SampleQuery query;
        for (std::size_t j = 0; j < counts.size(); ++j) {
            query.profiles.push_back(profile_sample(counts[j], basis));
            query.group.push_back(static_cast<std::int8_t>(j / replicates));
            query.subject.push_back(static_cast<std::int32_t>(j % replicates));
        }
        const auto checks = check_samples(query);
        EXPECT_THAT(checks.correlation, testing::Each(testing::FloatNear(0, 1))) << round;
        EXPECT_THAT(checks.explained, testing::Each(testing::DoubleNear(0.5, 0.5))) << round;
    }
}

}  // namespace
}  // namespace nof1
