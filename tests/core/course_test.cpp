#include "core/calls/course.hpp"

#include <gmock/gmock.h>

#include <stdexcept>

namespace nof1 {
namespace {

using testing::ElementsAre;

TEST(Course, AGeneReturnsOnlyWhenItIsBackInsideTheBand) {
    // One that fades, one that lingers outside the band, one that comes late, and one that never moves.
    const std::vector<SubjectSummary> times{{{2, -2, 0, 0}, {3, -3, 0, 0}}, {{0, 0, 2, 0}, {0.1F, -1, 2, 0}}};
    const auto course = trace_course(times, std::vector(4, 0.5));
    EXPECT_THAT(course.first, ElementsAre(0, 0, 1, -1));
    EXPECT_THAT(course.returned, ElementsAre(1, 0, 0, 0));
    EXPECT_EQ(course.order.back(), 3U);
    EXPECT_THROW((void)trace_course(times, std::vector(3, 0.5)), std::invalid_argument);
}

}  // namespace
}  // namespace nof1
