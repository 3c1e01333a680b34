#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace nightjar::test {
namespace {

std::string level_with_a_pile(int count, int format) {
    std::string guards;
    for (int index = 0; index < count; ++index) {
        guards += fmt::format(R"({}{{"id": "g{}", "type": "guard", "at": [20, 15]}})",
                              index == 0 ? "" : ", ", index);
    }
    return level_json(R"("enemies": [)" + guards + "]", format);
}

TEST(Piles, FormatTwoSpreadsALargeOneSoThatNobodyJostles) {
    const std::string json = level_with_a_pile(60, 2);
    EXPECT_THAT(complaints_about(json),
                testing::Contains(
                    testing::AllOf(testing::HasSubstr("/enemies/8/at"),
                                   testing::HasSubstr("warning: 60 enemies start on this spot"))));
    const Mission mission(parse_level(json));
    State state = starting_state(mission);
    for (Events events; state.tick < 30;) {
        tick(mission, state, {}, events);
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        EXPECT_EQ(state.enemies[index].at, mission.level.enemies[index].at);
        EXPECT_LT(distance(state.enemies[index].at, {20, 15}), 10);
    }
}

TEST(Piles, ASmallOneAndAnyInFormatOneAreLeftAlone) {
    for (const std::string& json : {level_with_a_pile(8, 2), level_with_a_pile(60, 1)}) {
        EXPECT_THAT(parse_level(json).enemies,
                    testing::Each(testing::Field(&EnemySetup::at, Vec2{20, 15})));
    }
}

}  // namespace
}  // namespace nightjar::test
