#include <gtest/gtest.h>

#include "scenery/waters.hpp"
#include "support/levels.hpp"
#include "support/paintings.hpp"

namespace nightjar::test {
namespace {

bool is_white(std::uint32_t pixel) {
    return difference(pixel, 0xffffffff) < 70;
}

TEST(Settings, TheGroundFollowsTheSettingUnlessItIsGiven) {
    const auto ground_with = [](const std::string& keys) {
        return parse_level(level_json(keys)).terrain.ground;
    };
    EXPECT_EQ(ground_with(R"("setting": "farmland")"), Surface::grass);
    EXPECT_EQ(ground_with(R"("setting": "snow")"), Surface::snow);
    EXPECT_EQ(ground_with(R"("setting": "harbour")"), Surface::concrete);
    EXPECT_EQ(ground_with(R"("setting": "snow", "ground": "mud")"), Surface::mud);
}

TEST(Settings, SnowLiesOnWallsWithoutBuryingThem) {
    const Shape block = rect_shape(square_around(middle, 3));
    for (const WallStyle style : {WallStyle::tile_roof, WallStyle::crate, WallStyle::container,
                                  WallStyle::stone, WallStyle::hedge, WallStyle::pine}) {
        const Wall wall{block, WallType::wall, style};
        const auto whiteness_in = [&](Setting setting) {
            Terrain terrain = meadow(setting);
            terrain.walls = {wall};
            const View view(terrain);
            return View::share_of([&](Vec2 point) { return contains(block, point); },
                                  [&](Vec2 point) { return is_white(view.at(point)); });
        };
        EXPECT_GT(whiteness_in(Setting::snow), whiteness_in(Setting::farmland) + 0.04F)
            << name_of(wall);
        EXPECT_LT(whiteness_in(Setting::snow), 0.8F) << name_of(wall);
    }
}

TEST(Settings, TheSeaRunsOnBeyondTheMapOnlyWhereWaterMeetsTheEdge) {
    const std::string water = R"("walls": [{"rect": [0, 20, 15, 10], "type": "deep_water"}],
        "patches": [{"rect": [30, 0, 4, 8], "surface": "water"}])";
    const Shape lake = scenery::sea_of(parse_level(level_json(water)).terrain);
    for (const Vec2 wet : {Vec2{-4, 25}, Vec2{5, 34}, Vec2{-4, 35}}) {
        EXPECT_TRUE(contains(lake, wet)) << wet.x;
    }
    for (const Vec2 dry : {Vec2{-4, 18}, Vec2{17, 34}, Vec2{32, -4}}) {
        EXPECT_FALSE(contains(lake, dry)) << dry.x;
    }
    const Shape harbour =
        scenery::sea_of(parse_level(level_json(R"("setting": "harbour", )" + water)).terrain);
    EXPECT_TRUE(contains(harbour, {32, -4}));
    EXPECT_FALSE(contains(harbour, {32, 4}));
}

TEST(Settings, TwoPiecesOfSeaHaveNoShoreBetweenThem) {
    const auto sea_in = [](Rect rect) {
        return Wall{rect_shape(rect), WallType::deep_water, WallStyle::sea};
    };
    const View whole = view_of({sea_in({{5, 5}, {35, 35}})});
    const View halves = view_of({sea_in({{5, 5}, {20, 35}}), sea_in({{20, 5}, {35, 35}})});
    EXPECT_EQ(halves.changed_from(whole, 0, [](Vec2) { return true; }), 0);
}

TEST(Settings, ABoatHasAPointedBowAfloatAndFillsItsRectAshore) {
    const Wall boat{rect_shape({{15, 18}, {25, 22}}), WallType::deep_water, WallStyle::boat};
    const Wall sea{rect_shape({{5, 5}, {35, 35}}), WallType::deep_water, WallStyle::sea};
    const Vec2 beside_bow{24.6F, 18.4F};
    const Vec2 beside_stern{16, 18.8F};
    const auto is_blue = [](std::uint32_t pixel) { return (pixel & 0xff) > (pixel >> 16 & 0xff); };
    EXPECT_TRUE(is_blue(view_of({sea, boat}).at(beside_bow)));
    EXPECT_FALSE(is_blue(view_of({sea, boat}).at(beside_stern)));
    EXPECT_GT(difference(view_of({boat}).at(beside_bow), view_of({}).at(beside_bow)), unnoticeable);
}

}  // namespace
}  // namespace nightjar::test
