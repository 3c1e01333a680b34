#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace nightjar::test {
namespace {

std::string level_of_flocks(int count, int format) {
    std::string flocks;
    for (int index = 0; index < count; ++index) {
        flocks += fmt::format(R"({}{{"id": "f{}", "count": 1, "at": [5, 5]}})",
                              index == 0 ? "" : ", ", index);
    }
    return level_json(R"("flocks": [)" + flocks + "]", format);
}

TEST(FlockLimit, FormatTwoRefusesMoreThanAThousand) {
    using testing::HasSubstr;
    EXPECT_EQ(parse_level(level_of_flocks(1000, 2)).flocks.size(), 1000U);
    EXPECT_THAT(complaints_about(level_of_flocks(1001, 2)),
                testing::ElementsAre(
                    testing::AllOf(HasSubstr("test.json:"), HasSubstr("/flocks"),
                                   HasSubstr("error: too many flocks; the limit is 1000"))));
}

TEST(FlockLimit, FormatOneStillLoadsAndPlaysMore) {
    const std::string json = level_of_flocks(1001, 1);
    EXPECT_THAT(complaints_about(json), testing::IsEmpty());
    const Mission mission(parse_level(json));
    State state = starting_state(mission);
    Events events;
    tick(mission, state, {}, events);
    EXPECT_EQ(state.flocks.size(), 1001U);
}

}  // namespace
}  // namespace nightjar::test
