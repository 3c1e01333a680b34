#include "scenery/painter.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>

#include <gtest/gtest.h>

#include "scenery/plot.hpp"

namespace nightjar {
namespace {

constexpr Vec2 middle{20, 20};
/// Out of 255. Smoothed edges may differ by this much between pieces, which no eye can see.
constexpr int unnoticeable = 12;

Terrain meadow() {
    Terrain terrain;
    terrain.size = middle * 2;
    return terrain;
}

/// A turned rect, a concave polygon, a closed ring and a circle, each about five metres across.
std::vector<Shape> shapes_around(Vec2 centre) {
    const auto placed = [centre](Polygon points) {
        for (Vec2& point : points) {
            point += centre;
        }
        return points;
    };
    return {rect_shape(rect_at(centre - Vec2{2.5F, 1.2F}, {5, 2.4F}), 20),
            polygon_shape(placed({{-2, -2}, {2, -2}, {2, 0}, {0, 0}, {0, 2}, {-2, 2}})),
            line_shape(placed({{-2, -2}, {2, -2}, {1, 2}, {-2, 2}, {-2, -2}}), 0.8F),
            circle_shape(centre, 2)};
}

std::vector<Wall> in_every_style(const std::vector<Shape>& shapes) {
    std::vector<Wall> walls;
    for (int style = 0; style < std::ssize(wall_style_names); ++style) {
        for (const Shape& shape : shapes) {
            walls.push_back({shape, WallType::wall, static_cast<WallStyle>(style)});
        }
    }
    return walls;
}

std::string_view name_of(const Wall& wall) {
    return wall_style_names[static_cast<std::size_t>(wall.style)];
}

int green_of(std::uint32_t pixel) {
    return static_cast<int>(pixel >> 8 & 0xff);
}

/// The largest difference in any channel.
int difference(std::uint32_t first, std::uint32_t second) {
    int largest = 0;
    for (const int shift : {0, 8, 16, 24}) {
        const int gap =
            static_cast<int>(first >> shift & 0xff) - static_cast<int>(second >> shift & 0xff);
        largest = std::max(largest, std::abs(gap));
    }
    return largest;
}

/// The middle of the meadow, with the means to find a place in it.
struct View {
    using Check = std::function<bool(Vec2)>;

    static constexpr float scale = 8;
    static constexpr int side = 128;
    static constexpr Vec2 corner = middle - Vec2{side, side} / (2 * scale);

    explicit View(const Terrain& terrain, std::span<const Shape> gaps = {})
        : picture(SceneryPainter(terrain).paint(corner, scale, side, side, gaps)) {}

    [[nodiscard]] std::uint32_t at(Vec2 point) const {
        const Vec2 pixel = (point - corner) * scale;
        return picture.pixels[static_cast<int>(pixel.y) * side + static_cast<int>(pixel.x)];
    }

    /// The share of the chosen places that pass a check.
    static float share_of(const Check& is_chosen, const Check& passes) {
        float chosen = 0;
        float passed = 0;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const Vec2 pixel{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
                const Vec2 point = corner + pixel / scale;
                if (is_chosen(point)) {
                    chosen += 1;
                    passed += passes(point) ? 1.0F : 0.0F;
                }
            }
        }
        return passed / chosen;
    }

    /// The share of the chosen places that differ from `other` by more than `tolerance`.
    [[nodiscard]] float changed_from(const View& other, int tolerance,
                                     const Check& is_chosen) const {
        return share_of(is_chosen, [&](Vec2 point) {
            return difference(at(point), other.at(point)) > tolerance;
        });
    }

    Picture picture;
};

View view_of(const std::vector<Wall>& walls, std::span<const Shape> gaps = {}) {
    Terrain terrain = meadow();
    terrain.walls = walls;
    return View(terrain, gaps);
}

/// The largest difference between a picture and a smaller one painted from inside it.
int worst_seam(SceneryPainter& painter, Vec2 centre, float scale,
               std::span<const Shape> gaps = {}) {
    constexpr int side = 200;
    constexpr int part_side = 53;
    constexpr int left = 91;
    constexpr int top = 66;
    const Vec2 corner = centre - Vec2{side, side} / (2 * scale);
    const Picture whole = painter.paint(corner, scale, side, side, gaps);
    const Picture part =
        painter.paint(corner + Vec2{left, top} / scale, scale, part_side, part_side, gaps);
    int worst = 0;
    for (int y = 0; y < part_side; ++y) {
        for (int x = 0; x < part_side; ++x) {
            worst = std::max(worst, difference(part.pixels[y * part_side + x],
                                               whole.pixels[(top + y) * side + left + x]));
        }
    }
    return worst;
}

TEST(SceneryPainter, PiecesOfWallAgreeWhereTheyOverlap) {
    Terrain terrain = meadow();
    terrain.size = {600, 600};
    terrain.walls = in_every_style(shapes_around({}));
    std::vector<Vec2> centres;
    for (std::size_t index = 0; index < terrain.walls.size(); ++index) {
        centres.push_back(middle + Vec2{7, 7} * static_cast<float>(index));
        terrain.walls[index].shape = shapes_around(centres.back())[index % 4];
    }
    SceneryPainter painter(terrain);
    for (std::size_t index = 0; index < centres.size(); ++index) {
        for (const float scale : {8.0F, 32.0F}) {
            EXPECT_LE(worst_seam(painter, centres[index], scale), unnoticeable)
                << name_of(terrain.walls[index]) << " at " << scale;
        }
    }
}

TEST(SceneryPainter, PiecesOfGroundAndForestAgreeWhereTheyOverlap) {
    for (int surface = 0; surface < std::ssize(surface_names); ++surface) {
        Terrain terrain = meadow();
        terrain.patches = {
            {line_shape({{-3, 1}, {2, 2}, {9, 12}}, 3), static_cast<Surface>(surface)}};
        SceneryPainter painter(terrain);
        for (const Vec2 centre : {Vec2{-1, 1}, Vec2{3, 3}}) {
            EXPECT_LE(worst_seam(painter, centre, 32), unnoticeable) << surface_names[surface];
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
    SceneryPainter painter(terrain);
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

TEST(SceneryPainter, TheWorldFadesToDarknessBeyondTheMap) {
    const Terrain terrain = meadow();
    const Picture picture = SceneryPainter(terrain).paint({-30, 10}, 8, 16, 16);
    for (const std::uint32_t pixel : picture.pixels) {
        ASSERT_LE(difference(pixel, 0xff000000), 2 * unnoticeable);
    }
}

TEST(SceneryPainter, ExtremeShapesGiveOpaquePictures) {
    const std::vector<Shape> shapes{rect_shape(rect_at(middle, {2000, 2000}), 0.01F),
                                    rect_shape(rect_at(middle, {5, 0.001F})),
                                    line_shape({{-980, -970}, {1020, 1010}}, 0.001F),
                                    line_shape({middle, middle, {30, 20}, middle}, 2000),
                                    polygon_shape({middle, {30, 20}, {25, 20.001F}}),
                                    circle_shape(middle, 0.001F),
                                    circle_shape({1020, 20}, 1000)};
    Terrain terrain = meadow();
    terrain.walls = in_every_style(shapes);
    terrain.bushes = shapes;
    for (const Shape& shape : shapes) {
        for (const Surface surface : {Surface::road, Surface::concrete, Surface::water}) {
            terrain.patches.push_back({shape, surface});
        }
    }
    SceneryPainter painter(terrain);
    for (const float scale : {1.0F, 2.7F, 8.0F, 128.0F}) {
        const Picture picture = painter.paint(middle - Vec2{16, 16} / scale, scale, 40, 30);
        ASSERT_EQ(picture.pixels.size(), 40U * 30U);
        EXPECT_GE(std::ranges::min(picture.pixels), 0xff000000) << scale;
    }
    EXPECT_TRUE(painter.paint(middle, 32, 0, 10).pixels.empty());
}

}  // namespace
}  // namespace nightjar
