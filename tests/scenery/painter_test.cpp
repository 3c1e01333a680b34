#include <set>

#include <gtest/gtest.h>

#include "scenery/box.hpp"
#include "support/paintings.hpp"

namespace nightjar::test {
namespace {

class InEachSetting : public testing::TestWithParam<Setting> {};
INSTANTIATE_TEST_SUITE_P(SceneryPainter, InEachSetting,
                         testing::Values(Setting::farmland, Setting::snow, Setting::harbour),
                         [](const auto& test) { return std::string(setting_names[test.index]); });

TEST_P(InEachSetting, PiecesOfWallAgreeWhereTheyOverlap) {
    Terrain terrain = meadow(GetParam());
    terrain.size = {700, 700};
    terrain.walls = in_every_style(shapes_around({}));
    std::vector<Vec2> centres;
    for (std::size_t index = 0; index < terrain.walls.size(); ++index) {
        centres.push_back(middle + Vec2{7, 7} * static_cast<float>(index));
        terrain.walls[index].shape = shapes_around(centres.back())[index % 4];
    }
    scenery::SceneryPainter painter(terrain);
    for (std::size_t index = 0; index < centres.size(); ++index) {
        for (const float scale : {8.0F, 32.0F}) {
            EXPECT_LE(worst_seam(painter, centres[index], scale), unnoticeable)
                << name_of(terrain.walls[index]) << " at " << scale;
        }
    }
}

TEST_P(InEachSetting, PiecesOfGroundAndOutskirtsAgreeWhereTheyOverlap) {
    for (int surface = 0; surface < std::ssize(surface_names); ++surface) {
        Terrain terrain = meadow(GetParam());
        terrain.patches = {
            {line_shape({{-3, 1}, {2, 2}, {9, 12}}, 3), static_cast<Surface>(surface)}};
        scenery::SceneryPainter painter(terrain);
        for (const Vec2 centre : {Vec2{-1, 1}, Vec2{3, 3}}) {
            EXPECT_LE(worst_seam(painter, centre, 32), unnoticeable) << surface_names[surface];
        }
    }
}

TEST(SceneryPainter, ARoadThatRunsFarEnoughOffTheMapPartsTheForest) {
    const auto blue_beyond_the_edge = [](float metres_beyond) {
        Terrain terrain = meadow();
        terrain.size = {18, 40};
        terrain.patches = {{line_shape({{2, 20}, {18 + metres_beyond, 20}}, 4), Surface::snow}};
        return View(terrain).at({19.5F, 20}) & 0xff;
    };
    EXPECT_GT(blue_beyond_the_edge(7), 2 * blue_beyond_the_edge(5));
}

TEST_P(InEachSetting, PiecesOfSeaAndShoreAgreeWhereTheyOverlap) {
    for (const Surface ground :
         {Surface::grass, Surface::concrete, Surface::planks, Surface::water}) {
        Terrain terrain = meadow(GetParam());
        terrain.ground = ground;
        terrain.walls = {
            {rect_shape({{0, 20}, {20, 40}}), WallType::deep_water, WallStyle::sea},
            {rect_shape(rect_at({8, 28}, {6, 2.4F}), 15), WallType::low, WallStyle::boat}};
        scenery::SceneryPainter painter(terrain);
        for (const Vec2 centre : {middle, Vec2{-0.5F, 20.5F}, Vec2{11, 30.5F}, Vec2{19, 40}}) {
            for (const float scale : {8.0F, 32.0F}) {
                EXPECT_LE(worst_seam(painter, centre, scale), unnoticeable) << centre.x;
            }
        }
    }
}

TEST(SceneryPainter, EveryStyleMarksItsFootprintAndLeavesDistantGroundAlone) {
    const View bare = view_of({});
    for (const Wall& wall : in_every_style(shapes_around(middle))) {
        const View view = view_of({wall});
        const auto is_inside = [&](Vec2 point) { return contains(wall.shape, point); };
        // Shadows fall to the south-east, so only there may the wall reach far.
        const Rect reach{wall.shape.bounds.low - Vec2{1, 1}, wall.shape.bounds.high + Vec2{3, 3}};
        const auto is_distant = [&](Vec2 point) { return !contains(reach, point); };
        EXPECT_GT(view.changed_from(bare, unnoticeable, is_inside), 0.75F) << name_of(wall);
        // A shadow alone would change the footprint too, but would leave none of it bright.
        const auto is_bright = [&](Vec2 point) { return green_of(view.at(point)) > 100; };
        EXPECT_GT(View::share_of(is_inside, is_bright), 0.15F) << name_of(wall);
        EXPECT_EQ(view.changed_from(bare, 0, is_distant), 0) << name_of(wall);
    }
}

TEST(SceneryPainter, LowWallsCastShortShadows) {
    const Shape block = rect_shape(square_around(middle, 2));
    const Vec2 behind = middle + Vec2{2.9F, 1};
    const std::uint32_t moonlit = view_of({}).at(behind);
    EXPECT_LT(green_of(view_of({{block, WallType::wall, WallStyle::tile_roof}}).at(behind)),
              green_of(moonlit) - 2 * unnoticeable);
    EXPECT_EQ(view_of({{block, WallType::low, WallStyle::tile_roof}}).at(behind), moonlit);
}

TEST(SceneryPainter, OverlappingShadowsAreNoDarkerThanOne) {
    const Wall house{rect_shape(square_around(middle, 2)), WallType::wall, WallStyle::tile_roof};
    const Vec2 behind = middle + Vec2{2.9F, 1};
    EXPECT_EQ(view_of({house, house}).at(behind), view_of({house}).at(behind));
}

TEST(SceneryPainter, BushesFillTheirShapeAndAreLighterThanHedges) {
    const View bare = view_of({});
    for (const Shape& shape : shapes_around(middle)) {
        Terrain terrain = meadow();
        terrain.bushes = {shape};
        const View view(terrain);
        const View hedge = view_of({{shape, WallType::wall, WallStyle::hedge}});
        const auto is_inside = [&](Vec2 point) { return contains(shape, point); };
        const auto is_rim = [&](Vec2 point) {
            return is_inside(point) && scenery::depth_in(shape, point) < 0.25F;
        };
        const auto is_clear = [&](Vec2 point) { return scenery::depth_in(shape, point) < -0.25F; };
        const auto is_lighter = [&](Vec2 point) {
            return green_of(view.at(point)) > green_of(hedge.at(point));
        };
        EXPECT_GT(view.changed_from(bare, unnoticeable, is_rim), 0.6F);
        EXPECT_EQ(view.changed_from(bare, unnoticeable, is_clear), 0);
        EXPECT_GT(View::share_of(is_inside, is_lighter), 0.6F);
    }
}

TEST(SceneryPainter, PiecesOfBushAndCutFenceAgreeWhereTheyOverlap) {
    Terrain terrain = meadow();
    terrain.bushes = shapes_around(middle);
    terrain.walls = {{line_shape({{10, 18}, {30, 19}}, 0.2F), WallType::fence, WallStyle::wire}};
    // The gap lies outside the smaller piece at the larger scale, but its missing shadow does not.
    const std::vector gaps{rect_shape(rect_at({19, 18.2F}, {1.6F, 0.6F}))};
    scenery::SceneryPainter painter(terrain);
    for (const float scale : {3.0F, 8.0F, 32.0F}) {
        EXPECT_LE(worst_seam(painter, middle, scale, gaps), unnoticeable) << scale;
    }
}

TEST(SceneryPainter, AGapRemovesThatPieceOfFenceAndItsShadow) {
    const View bare = view_of({});
    const std::vector gaps{circle_shape(middle, 1.2F), circle_shape(middle + Vec2{0.3F, 0}, 1.2F)};
    for (const WallStyle style : {WallStyle::wire, WallStyle::rails, WallStyle::hedge}) {
        const Wall fence{line_shape({{10, 20}, {30, 20}}, 0.4F), WallType::fence, style};
        const View whole = view_of({fence});
        const View cut = view_of({fence}, gaps);
        const auto is_in_gap = [](Vec2 point) { return distance(point, middle) < 0.7F; };
        const auto is_behind = [](Vec2 point) {
            return distance(point, middle + Vec2{1.4F, 0.7F}) < 0.2F;
        };
        const auto is_distant = [](Vec2 point) { return distance(point, middle) > 3.5F; };
        EXPECT_EQ(cut.changed_from(bare, 2, is_in_gap), 0) << name_of(fence);
        EXPECT_EQ(cut.changed_from(bare, unnoticeable, is_behind), 0) << name_of(fence);
        EXPECT_EQ(cut.changed_from(whole, 2, is_distant), 0) << name_of(fence);
    }
}

TEST(SceneryPainter, GapsLeaveOtherWallsWhole) {
    const std::vector gaps{circle_shape(middle, 1)};
    for (const WallType type : {WallType::wall, WallType::low}) {
        const Wall wall{line_shape({{10, 20}, {30, 20}}, 0.4F), type, WallStyle::wire};
        EXPECT_TRUE(view_of({wall}, gaps).picture.pixels == view_of({wall}).picture.pixels);
    }
}

TEST(SceneryPainter, SurfacesDifferFromEachOtherAndAreNotFlat) {
    std::vector<View> views;
    for (int surface = 0; surface < std::ssize(surface_names); ++surface) {
        Terrain terrain = meadow();
        terrain.patches = {{rect_shape(terrain.bounds()), static_cast<Surface>(surface)}};
        const View view(terrain);
        const std::set colors(view.picture.pixels.begin(), view.picture.pixels.end());
        EXPECT_GT(colors.size(), 500U) << surface_names[surface];
        for (const View& other : views) {
            EXPECT_GT(view.changed_from(other, 6, [](Vec2) { return true; }), 0.5F)
                << surface_names[surface];
        }
        views.push_back(view);
    }
}

TEST_P(InEachSetting, TheWorldFadesToDarknessBeyondTheMap) {
    const Terrain terrain = meadow(GetParam());
    const scenery::Picture picture = scenery::SceneryPainter(terrain).paint({-30, 10}, 8, 16, 16);
    for (const std::uint32_t pixel : picture.pixels) {
        ASSERT_LE(difference(pixel, 0xff000000), 2 * unnoticeable);
    }
}

TEST_P(InEachSetting, ExtremeShapesGiveOpaquePictures) {
    const std::vector<Shape> shapes{rect_shape(rect_at(middle, {2000, 2000}), 0.01F),
                                    rect_shape(rect_at(middle, {5, 0.001F})),
                                    line_shape({{-980, -970}, {1020, 1010}}, 0.001F),
                                    line_shape({middle, middle, {30, 20}, middle}, 2000),
                                    polygon_shape({middle, {30, 20}, {25, 20.001F}}),
                                    circle_shape(middle, 0.001F),
                                    circle_shape({1020, 20}, 1000)};
    Terrain terrain = meadow(GetParam());
    terrain.walls = in_every_style(shapes);
    terrain.bushes = shapes;
    for (const Shape& shape : shapes) {
        for (const Surface surface : {Surface::road, Surface::concrete, Surface::water}) {
            terrain.patches.push_back({shape, surface});
        }
    }
    scenery::SceneryPainter painter(terrain);
    for (const float scale : {1.0F, 2.7F, 8.0F, 128.0F}) {
        const scenery::Picture picture =
            painter.paint(middle - Vec2{16, 16} / scale, scale, 40, 30);
        ASSERT_EQ(picture.pixels.size(), 40U * 30U);
        EXPECT_GE(std::ranges::min(picture.pixels), 0xff000000) << scale;
    }
    EXPECT_TRUE(painter.paint(middle, 32, 0, 10).pixels.empty());
}

}  // namespace
}  // namespace nightjar::test
