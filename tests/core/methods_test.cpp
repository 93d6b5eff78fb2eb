// The methods' own functions, and how the catalogue runs them.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <stdexcept>

#include "core/assay/simulate.hpp"
#include "core/methods/adaptive.hpp"
#include "core/methods/degseq.hpp"
#include "core/methods/deseq.hpp"
#include "core/methods/deseq2.hpp"
#include "core/methods/edger.hpp"
#include "core/methods/ideg.hpp"
#include "core/methods/mixture.hpp"
#include "core/methods/noiseq.hpp"
#include "core/numerics/order.hpp"
#include "tests/core/tasks.hpp"

namespace nof1 {
namespace {

TwoGroups simulated(std::size_t replicates) {
    return {simulate({.genes = 800, .replicates = replicates, .depth = 3e5}).counts, replicates};
}

TEST(Methods, DefaultToTheRecommendedOptionsForAPair) {
    const auto pair = simulated(1);
    const auto expect_as_row = [&](const std::string& method, const GeneTests& tests) {
        EXPECT_TRUE(std::ranges::equal(run_method(task_for(method, contrast_of(pair))).fdr, tests.fdr, tied)) << method;
    };
    expect_as_row("adaptive", adaptive::test_pair(pair).tests);
    expect_as_row("degseq", degseq::test_groups(pair).tests);
    expect_as_row("deseq", deseq::test_groups(pair).tests);
    expect_as_row("deseq2", deseq2::test_contrast(contrast_of(pair)).tests);
    expect_as_row("edger", edger::test_groups(pair, {.bcv = std::round(100 * adaptive::own_bcv(pair)) / 100}).tests);
    expect_as_row("ideg", ideg::test_pair(pair).tests);
    expect_as_row("mixture", mixture::test_pair(pair).tests);
    expect_as_row("noiseq", noiseq::test_pair(pair, {.seed = Task{.method = "noiseq"}.seed_for(pair)}).tests);
}

TEST(Methods, ForOnePairRefuseReplicates) {
    const auto groups = simulated(2);
    EXPECT_THROW((void)adaptive::test_pair(groups), std::invalid_argument);
    EXPECT_THROW((void)ideg::test_pair(groups), std::invalid_argument);
    EXPECT_THROW((void)mixture::test_pair(groups), std::invalid_argument);
    EXPECT_THROW((void)noiseq::test_pair(groups), std::invalid_argument);
}

TEST(Edger, CallsFewerGenesAtALargerBcvAndRecoversTheSimulatedOne) {
    const auto groups = simulated(4);
    const auto calls = [&](double bcv) {
        return std::ranges::count_if(edger::test_groups(groups, {.bcv = bcv}).tests.fdr,
                                     [](double fdr) { return fdr < 0.05; });
    };
    EXPECT_GT(calls(0.1), calls(0.4));
    // Dispersions are simulated higher at low counts, so the common BCV is a little above the 0.15 of the rest.
    EXPECT_NEAR(std::sqrt(edger::test_groups(groups, {.bcv = std::nullopt}).common_dispersion), 0.165, 0.015);
}

TEST(Deseq, TheMaximumIsNeverBelowTheTrend) {
    const auto groups = simulated(3);
    const auto trend = deseq::test_groups(groups, {.sharing = deseq::Sharing::fit_only}).case_dispersion;
    const auto maximum = deseq::test_groups(groups, {.sharing = deseq::Sharing::maximum}).case_dispersion;
    EXPECT_TRUE(std::ranges::equal(maximum, trend, [](double a, double b) { return a > b || tied(a, b); }));
    EXPECT_FALSE(std::ranges::equal(maximum, trend, tied));
}

TEST(Catalogue, ADesignThatAMethodCannotTakeIsItsFailure) {
    auto paired = contrast_of(simulated(2));
    paired.design.push_back({0, 1, 0, 1});
    EXPECT_THAT(run_method(task_for("edger", paired)).failure, testing::HasSubstr("subjects or covariates"));
}

TEST(Catalogue, RunningOutOfMemoryIsNotAResult) {
    // NOLINTNEXTLINE(performance-unnecessary-value-param): every method takes its task by value.
    const Form form{.values = {ValueKind::counts}, .run = [](auto) -> MethodResult { throw std::bad_alloc(); }};
    const Catalogue table{.methods = {{.id = "greedy", .pair = form}}};
    EXPECT_THROW((void)run_method({.method = "greedy", .contrast = contrast_of(simulated(1))}, table), std::bad_alloc);
}

}  // namespace
}  // namespace nof1
