#include <gmock/gmock.h>

#include <stdexcept>

#include "core/assay/two_groups.hpp"
#include "core/numerics/missing.hpp"

namespace nof1 {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Contrast with_design(std::vector<std::vector<double>> design, std::uint32_t tested = 1) {
    return {{ValueKind::counts, {{1}, {2}, {3}, {4}}}, std::move(design), tested};
}

std::string refusal(const Contrast& contrast) {
    try {
        (void)two_groups(contrast);
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return "";
}

TEST(Contrast, MustLeaveResidualDegreesOfFreedom) {
    auto contrast = with_design({{1, 1, 1, 1}, {0, 1, 0, 1}, {0, 0, 0, 1}});
    EXPECT_THAT(fittable_design(contrast).columns.back(), ElementsAre(0, 1, 0, 1));
    contrast.subjects = {0, 0, 1, 1};
    EXPECT_THROW((void)fittable_design(contrast), std::invalid_argument);
}

TEST(Contrast, ConfoundingNamesNoMoreThanItMust) {
    const std::vector<double> ones(6, 1);
    const std::vector<double> is_case{0, 0, 0, 1, 1, 1};
    const std::vector<double> quality{1, 4, 2, 8, 5, 3};
    const std::vector<std::uint32_t> subjects{0, 1, 2, 0, 1, 2};
    EXPECT_THAT(find_confounding({ones, quality, is_case}, subjects).columns, ElementsAre());
    const auto with_condition = find_confounding({ones, {7, 7, 7, 2, 2, 2}, quality, is_case}, subjects);
    EXPECT_THAT(with_condition.columns, ElementsAre(1, 3));
    EXPECT_FALSE(with_condition.with_subjects);
    const auto with_subjects = find_confounding({ones, quality, {50, 61, 47, 50, 61, 47}, is_case}, subjects);
    EXPECT_THAT(with_subjects.columns, ElementsAre(2));
    EXPECT_TRUE(with_subjects.with_subjects);
}

TEST(TwoGroups, PutsTheBaselineFirstAndKeepsEachGroupsOrder) {
    const auto groups = two_groups(with_design({{1, 1, 1, 1}, {1, 0, 1, 1}}));
    EXPECT_EQ(groups.baseline_size, 1U);
    EXPECT_THAT(groups.counts, ElementsAre(Sample{2}, Sample{1}, Sample{3}, Sample{4}));
}

TEST(TwoGroups, RefusesAnyOtherDesignByName) {
    const std::vector<double> ones(4, 1);
    const std::vector<double> is_case{0, 1, 0, 1};
    EXPECT_THAT(refusal(with_design({ones, is_case, {0, 0, 1, 1}})), HasSubstr("subjects or covariates"));
    EXPECT_THAT(refusal(with_design({ones, {0, 1, 2, 3}})), HasSubstr("other than 0 and 1"));
    EXPECT_THAT(refusal(with_design({ones, is_case}, 0)), HasSubstr("tests the intercept"));
    EXPECT_THAT(refusal(with_design({ones, is_case}, 2)), HasSubstr("not in the design"));
    EXPECT_THAT(refusal(with_design({ones, ones})), HasSubstr("on each side"));
    EXPECT_THAT(refusal(with_design({is_case, ones})), HasSubstr("must be the intercept"));
    EXPECT_THAT(refusal(with_design({})), HasSubstr("must be the intercept"));
    EXPECT_THAT(refusal(with_design({ones, {0, 1}})), HasSubstr("one number for each sample"));
    EXPECT_THAT(refusal(with_design({ones, {0, 1, 0, missing}})), HasSubstr("one number for each sample"));
}

TEST(TwoGroups, RefusesValuesThatAreNotCounts) {
    auto contrast = with_design({{1, 1, 1, 1}, {1, 1, 0, 0}});
    contrast.assay.values[0][0] = missing;
    EXPECT_THAT(refusal(contrast), HasSubstr("Sample 1 has a negative or missing count"));
    contrast.assay.kind = ValueKind::log;
    EXPECT_THAT(refusal(contrast), HasSubstr("Only counts"));
}

}  // namespace
}  // namespace nof1
