#include <gtest/gtest.h>

#include "support/paintings.hpp"

namespace nightjar::test {
namespace {

TEST(SceneryChanges, MovingAWallOfAnyStyleChangesThePictureOnlyWhereTheOldPainterSays) {
    for (const Wall& wall : in_every_style({shapes_around(middle)[0]})) {
        Terrain before = meadow();
        before.walls = {wall};
        Terrain after = before;
        after.walls[0].shape = shapes_around(middle + Vec2{1, 0})[0];
        scenery::SceneryPainter painter(before);
        const std::vector<Rect> areas = painter.change_terrain(after);
        const View moved(after);
        const auto is_left_alone = [&](Vec2 point) {
            return std::ranges::none_of(areas, [&](Rect area) { return contains(area, point); });
        };
        // The sea is painted as one, out to the horizon.
        EXPECT_EQ(is_left_alone({1, 1}), wall.style != WallStyle::sea) << name_of(wall);
        EXPECT_FALSE(moved.changed_from(View(before), unnoticeable, is_left_alone) > 0)
            << name_of(wall);
        EXPECT_TRUE(painter.paint(View::corner, View::scale, View::side, View::side).pixels ==
                    moved.picture.pixels)
            << name_of(wall);
    }
}

}  // namespace
}  // namespace nightjar::test
