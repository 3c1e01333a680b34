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

TEST(SceneryChanges, EditsToHeightsAndRoofsChangeThePictureOnlyWhereTheOldPainterSays) {
    Terrain base = meadow();
    base.platforms = {{rect_shape({{13, 13}, {15, 16}}), 2}, {rect_shape({{13, 22}, {26, 25}})}};
    base.links = {{LinkType::ladder, {20, 21}, {20, 23}}};
    base.roofs = {{rect_shape({{22, 13}, {26, 17}})}};
    base.walls = {{rect_shape({{14, 14}, {15, 15}}), WallType::wall, WallStyle::keep}};
    const std::vector<std::function<void(Terrain&)>> edits{
        [](Terrain& terrain) { terrain.platforms[0].storey = 1; },
        [](Terrain& terrain) { terrain.platforms[1].style = PlatformStyle::timber; },
        // This moves the coping stones all along the terrace that it joins.
        [](Terrain& terrain) {
            terrain.platforms.push_back({rect_shape({{26, 22}, {26.5F, 25}})});
        },
        [](Terrain& terrain) { terrain.links[0].type = LinkType::stairs; },
        [](Terrain& terrain) { terrain.roofs[0].floor = Surface::concrete; },
        [](Terrain& terrain) { terrain.roofs.clear(); },
        [](Terrain& terrain) { terrain.walls[0].storeys = 3; }};
    for (std::size_t index = 0; index < edits.size(); ++index) {
        Terrain before = base;
        Terrain after = base;
        edits[index](after);
        lay_floors(before);
        lay_floors(after);
        const std::vector<Rect> areas = scenery::SceneryPainter(before).change_terrain(after);
        const auto is_left_alone = [&](Vec2 point) {
            return std::ranges::none_of(areas, [&](Rect area) { return contains(area, point); });
        };
        const View old_view(before);
        const View new_view(after);
        EXPECT_TRUE(is_left_alone({39, 1})) << index;
        EXPECT_FALSE(new_view.picture.pixels == old_view.picture.pixels) << index;
        EXPECT_FALSE(new_view.changed_from(old_view, unnoticeable, is_left_alone) > 0) << index;
    }
}

}  // namespace
}  // namespace nightjar::test
