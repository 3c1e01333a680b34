#include "scenery/box.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/angle.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

TEST(Box, ALorryFacesTheWayThatItIsTurnedWhereverItStands) {
    for (int angle = 0; angle < 360; angle += 4) {
        const Level level = parse_level(level_json(fmt::format(
            R"("walls": [{{"rect": [0.6, 21, 6.4, 2.6], "angle": {}, "style": "truck"}}])",
            angle)));
        const Vec2 along = scenery::box_around(level.terrain.walls[0].shape).along;
        EXPECT_NEAR(turn_between(heading_of(along), static_cast<float>(90 + angle)), 0, 0.1)
            << angle;
    }
}

}  // namespace
}  // namespace nightjar::test
