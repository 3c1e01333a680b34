#include <gtest/gtest.h>

#include "scenery/box.hpp"
#include "scenery/waters.hpp"
#include "support/paintings.hpp"

namespace nightjar::test {
namespace {

constexpr Rect plot = square_around(middle, 2);

Terrain with_floors(Terrain terrain) {
    lay_floors(terrain);
    return terrain;
}

Terrain with_platform(int storey, PlatformStyle style = PlatformStyle::concrete) {
    Terrain terrain = meadow();
    terrain.platforms = {{rect_shape(plot), storey, style}};
    return terrain;
}

int mean_green_near(const View& view, Vec2 centre) {
    const std::vector<Vec2> points = scenery::grid_points(square_around(centre, 0.3F), 0.125F);
    int sum = 0;
    for (const Vec2 point : points) {
        sum += green_of(view.at(point));
    }
    return sum / count_of(points);
}

View::Check within(Rect area) {
    return [area](Vec2 point) { return contains(area, point); };
}

/// The largest difference between a picture and the small tiles that cover it.
template <class Paint>
int worst_tile_seam(float scale, Paint paint) {
    constexpr int tile = 48;
    const int side = tile * static_cast<int>(std::ceil(16 * scale / tile));
    const scenery::Picture whole = paint(View::corner, side);
    int worst = 0;
    for (int top = 0; top < side; top += tile) {
        for (int left = 0; left < side; left += tile) {
            const Vec2 offset{static_cast<float>(left), static_cast<float>(top)};
            const scenery::Picture part = paint(View::corner + offset / scale, tile);
            for (int index = 0; index < tile * tile; ++index) {
                const int place = (top + index / tile) * side + left + index % tile;
                worst = std::max(worst, difference(part.pixels[index], whole.pixels[place]));
            }
        }
    }
    return worst;
}

void expect_tiles_match(const Terrain& terrain) {
    // Cairo smooths a slanted edge a little differently where a tile's border cuts it.
    constexpr int tolerance = 2 * unnoticeable;
    scenery::SceneryPainter painter(terrain);
    for (const float scale : {8.0F, 24.0F}) {
        const auto floors = [&](Vec2 at, int side) { return painter.paint(at, scale, side, side); };
        const auto roofs = [&](Vec2 at, int side) {
            return painter.paint_roofs(at, scale, side, side);
        };
        EXPECT_LE(worst_tile_seam(scale, floors), tolerance) << scale;
        EXPECT_LE(worst_tile_seam(scale, roofs), tolerance) << scale;
    }
}

TEST(SceneryBuildings, TilesOfPlatformsAndLinksMatch) {
    for (int index = 0; index < 4; ++index) {
        SCOPED_TRACE(index);
        Terrain terrain = meadow(index % 2 == 0 ? Setting::farmland : Setting::snow);
        terrain.platforms = {{shapes_around({17, 17})[index], 2, static_cast<PlatformStyle>(index)},
                             {rect_shape({{13, 18}, {20, 22}}), 1, PlatformStyle::rampart},
                             {rect_shape({{22, 13}, {24, 15}}), 2}};
        terrain.links = {{static_cast<LinkType>(index), {15, 21.3F}, {15.5F, 24}}};
        terrain.walls = {{rect_shape({{23, 14}, {24, 15}}), WallType::wall, WallStyle::brick, 3}};
        expect_tiles_match(with_floors(terrain));
    }
}

TEST(SceneryBuildings, TilesOfRoomsAndRoofsMatch) {
    for (int index = 0; index < 4; ++index) {
        SCOPED_TRACE(index);
        Terrain terrain = meadow(index % 2 == 0 ? Setting::farmland : Setting::snow);
        terrain.roofs = {{shapes_around({16, 16})[index], static_cast<RoofStyle>(index % 3)}};
        Vec2 place{15, 15};
        for (const WallStyle style :
             {WallStyle::brick, WallStyle::window, WallStyle::table, WallStyle::bed,
              WallStyle::sofa, WallStyle::shelves, WallStyle::stove}) {
            terrain.walls.push_back({shapes_around(place)[index], WallType::wall, style});
            place = place.x < 24 ? place + Vec2{5, 0} : Vec2{15, place.y + 5};
        }
        expect_tiles_match(with_floors(terrain));
    }
}

TEST(SceneryBuildings, EachStoreyIsLighterAndCastsALongerShadowOutsideItself) {
    const View bare = view_of({});
    const Vec2 near{22.7F, 21.5F};
    const Vec2 far{23.9F, 23};
    for (int index = 0; index < std::ssize(platform_style_names); ++index) {
        const View one(with_floors(with_platform(1, static_cast<PlatformStyle>(index))));
        const View two(with_floors(with_platform(2, static_cast<PlatformStyle>(index))));
        EXPECT_GT(mean_green_near(one, middle), mean_green_near(bare, middle) + 30) << index;
        EXPECT_GT(mean_green_near(two, middle), mean_green_near(one, middle) + 8) << index;
        EXPECT_LT(mean_green_near(one, near), mean_green_near(bare, near) - 40) << index;
        EXPECT_EQ(mean_green_near(one, far), mean_green_near(bare, far)) << index;
        EXPECT_LT(mean_green_near(two, far), mean_green_near(bare, far) - 40) << index;
    }
}

TEST(SceneryBuildings, OnlyAWallThatStandsOnAPlatformShadesIt) {
    const View clear(with_floors(with_platform(1)));
    const auto shaded_share = [&](Rect wall) {
        Terrain terrain = with_platform(1);
        terrain.walls = {{rect_shape(wall)}};
        return View(with_floors(terrain))
            .changed_from(clear, unnoticeable, within({{18.5F, 19}, {18.8F, 21}}));
    };
    EXPECT_EQ(shaded_share({{17.6F, 18}, {18, 22}}), 0);
    EXPECT_GT(shaded_share({{18, 18}, {18.4F, 22}}), 0.9F);
}

TEST(SceneryBuildings, PlatformsThatTouchHaveNoEdgeBetweenThem) {
    Terrain halves = meadow();
    halves.platforms = {{rect_shape({{16, 18}, {20.56F, 22}})},
                        {rect_shape({{20.56F, 18}, {24, 22}})}};
    Terrain whole = meadow();
    whole.platforms = {{rect_shape({{16, 18}, {24, 22}})}};
    EXPECT_EQ(View(with_floors(halves))
                  .changed_from(View(with_floors(whole)), unnoticeable, within(grown(plot, -0.5F))),
              0);
}

TEST(SceneryBuildings, APlatformStandsAboveTheSea) {
    Terrain pier = with_platform(1);
    pier.walls = {{rect_shape({{20, 5}, {35, 35}}), WallType::deep_water, WallStyle::sea}};
    EXPECT_EQ(View(with_floors(pier))
                  .changed_from(View(with_floors(with_platform(1))), 0, within(grown(plot, -0.2F))),
              0);
    Shape water;
    water.outlines = scenery::open_water_of(pier);
    water.bounds = pier.bounds();
    EXPECT_TRUE(contains(water, {25, 20}));
    EXPECT_FALSE(contains(water, {21, 20}));
}

TEST(SceneryBuildings, OnlyUsableLinksArePainted) {
    const View plain(with_floors(with_platform(1)));
    const auto changed_by = [&](Link link) {
        Terrain terrain = with_platform(1);
        terrain.links = {link};
        return View(with_floors(terrain))
            .changed_from(plain, unnoticeable, within(square_around({20, 23}, 0.25F)));
    };
    for (const LinkType type :
         {LinkType::stairs, LinkType::ladder, LinkType::ivy, LinkType::drop}) {
        EXPECT_GT(changed_by({type, {20, 21.3F}, {20, 23.3F}}), 0.4F);
        EXPECT_EQ(changed_by({type, {20, 22.5F}, {20, 23.3F}}), 0);
    }
}

TEST(SceneryBuildings, ARoomIsOutOfTheWeatherAndItsRoofShadesTheGroundOutside) {
    const auto house_in = [](Setting setting) {
        Terrain terrain = meadow(setting);
        terrain.roofs = {{rect_shape(plot)}};
        terrain.walls = {{rect_shape(square_around(middle, 1)), WallType::wall, WallStyle::crate}};
        return View(with_floors(terrain));
    };
    const View house = house_in(Setting::farmland);
    EXPECT_EQ(house_in(Setting::snow).changed_from(house, 0, within(grown(plot, -0.1F))), 0);
    EXPECT_LT(mean_green_near(house, {23, 22}), mean_green_near(view_of({}), {23, 22}) - 40);
}

TEST(SceneryBuildings, RoofsCoverTheirOutlinesAndNothingElse) {
    for (const Shape& shape : shapes_around(middle)) {
        Terrain terrain = meadow();
        terrain.roofs = {{shape}};
        View view(terrain);
        view.picture = scenery::SceneryPainter(terrain).paint_roofs(View::corner, View::scale,
                                                                    View::side, View::side);
        EXPECT_EQ(View::share_of([&](Vec2 point) { return contains(shape, point); },
                                 [&](Vec2 point) { return view.at(point) >> 24 == 0xff; }),
                  1);
        EXPECT_EQ(
            View::share_of(
                [&](Vec2 point) { return scenery::depth_in(shape, point) < -2 / View::scale; },
                [&](Vec2 point) { return view.at(point) == 0; }),
            1);
    }
}

TEST(SceneryBuildings, ExtremeShapesGiveOpaquePictures) {
    for (const Shape& shape :
         {rect_shape(rect_at(middle, {2000, 2000}), 0.01F),
          rect_shape(rect_at(middle, {5, 0.001F})),
          line_shape({{-980, -970}, {1020, 1010}}, 0.001F),
          polygon_shape({middle, {30, 20}, {25, 20.001F}}), circle_shape(middle, 0.001F)}) {
        Terrain terrain = meadow();
        terrain.platforms = {{shape, 2, PlatformStyle::rampart}};
        terrain.roofs = {{shape}};
        terrain.links = {{LinkType::ivy, {-900, 21}, {21, 21}}, {LinkType::stairs, {21, 21}, {}}};
        lay_floors(terrain);
        scenery::SceneryPainter painter(terrain);
        for (const float scale : {1.0F, 8.0F, 128.0F}) {
            const Vec2 corner = middle - Vec2{16, 16} / scale;
            EXPECT_GE(std::ranges::min(painter.paint(corner, scale, 40, 30).pixels), 0xff000000);
            EXPECT_EQ(painter.paint_roofs(corner, scale, 40, 30).pixels.size(), 40U * 30U);
        }
    }
}

}  // namespace
}  // namespace nightjar::test
