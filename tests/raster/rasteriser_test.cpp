#include "raster/rasteriser.hpp"

#include <limits>

#include <gmock/gmock.h>

#include "core/angle.hpp"
#include "core/random.hpp"

namespace nightjar::raster {
namespace {

/// Tall enough to be shared among threads, and of a width that is no multiple of four.
struct Sheet {
    explicit Sheet(Rgba color = {0, 0, 0, 255}) {
        rasteriser.set_target(image);
        rasteriser.clear(color);
    }

    /// Calls `check(centre, blue)` for each pixel, and returns how many it rejects.
    int count_wrong(const auto& check) {
        rasteriser.finish();
        int wrong = 0;
        for (int y = 0; y < image->height(); ++y) {
            for (int x = 0; x < image->width(); ++x) {
                const Vec2 centre{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
                wrong += check(centre, static_cast<float>(image->row(y)[x] & 0xff)) ? 0 : 1;
            }
        }
        return wrong;
    }

    std::shared_ptr<Image> image = std::make_shared<Image>(61, 300);
    Rasteriser rasteriser;
};

/// A triangle over the whole sheet, whose corners are given by their places.
Triangle covering(const auto& corner_at) {
    return {corner_at(Vec2{-3, -3}), corner_at(Vec2{140, -3}), corner_at(Vec2{-3, 620})};
}

TEST(Rasteriser, TrianglesThatShareEdgesCoverEachPixelOnce) {
    Random random{1};
    for (int trial = 0; trial < 10; ++trial) {
        Sheet sheet;
        sheet.rasteriser.set_style({.blend = Blend::add});
        // The first hub is on a pixel's centre, and its spokes pass through many more.
        const Vec2 hub = Vec2{30.5F, 150.5F} + random.in_disc(trial == 0 ? 0 : 25);
        const float turn = trial == 0 ? 0 : random.between(0, full_turn);
        constexpr int spokes = 360;
        const auto rim = [&](int spoke) {
            const Vec2 way = direction_of(turn + static_cast<float>(spoke % spokes));
            return Corner{hub + way * 400, {0, 0, 40, 255}};
        };
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const int flip = spoke % 2;
            sheet.rasteriser.add(
                Triangle{{{hub, rim(0).color}, rim(spoke + flip), rim(spoke + 1 - flip)}});
        }
        EXPECT_EQ(sheet.count_wrong([](Vec2, float blue) { return blue == 40; }), 0) << trial;
    }
}

TEST(Rasteriser, EachBlendFollowsItsFormulaAcrossAGradient) {
    constexpr float under = 200;
    const auto blue_at = [](Vec2 place) { return (place.x + 3) / 143 * 255; };
    const auto opacity_at = [](Vec2 place) { return (place.y + 3) / 623; };
    for (const Blend blend : {Blend::replace, Blend::alpha, Blend::add, Blend::multiply}) {
        Sheet sheet({0, 0, 200, 255});
        sheet.rasteriser.set_style({.blend = blend});
        sheet.rasteriser.add(covering([&](Vec2 at) {
            return Corner{at,
                          {0, 0, static_cast<std::uint8_t>(blue_at(at)),
                           static_cast<std::uint8_t>(255 * opacity_at(at))}};
        }));
        const auto is_right = [&](Vec2 centre, float blue) {
            const float over = blue_at(centre);
            const std::array expected{over, std::lerp(under, over, opacity_at(centre)),
                                      std::min(under + over * opacity_at(centre), 255.0F),
                                      under * over / 255};
            return std::abs(blue - expected.at(static_cast<int>(blend))) < 2;
        };
        EXPECT_EQ(sheet.count_wrong(is_right), 0) << static_cast<int>(blend);
    }
}

TEST(Rasteriser, ATextureIsFilteredBilinearlyAtAnyScaleAndAngle) {
    constexpr int side = 64;
    const auto texture = std::make_shared<Image>(side, side);
    Random random{2};
    for (int index = 0; index < side * side; ++index) {
        texture->row(index / side)[index % side] = 0xff000000 | random.below(256);
    }
    const auto filtered = [&](Vec2 exact) {
        const Vec2 place = nearest_point(Rect{{}, {side - 1, side - 1}}, exact - Vec2{0.5F, 0.5F});
        const Vec2 whole{std::floor(place.x), std::floor(place.y)};
        const auto along_row = [&](int row) {
            const Pixel* left =
                texture->row(static_cast<int>(whole.y) + row) + static_cast<int>(whole.x);
            return std::lerp(static_cast<float>(left[0] & 0xff), static_cast<float>(left[1] & 0xff),
                             place.x - whole.x);
        };
        return std::lerp(along_row(0), along_row(1), place.y - whole.y);
    };
    // Pixels of the texture for each of the sheet's, across and down, and degrees turned.
    for (const auto& [scale, turn] : std::vector<std::pair<Vec2, float>>{{{1, 1}, 0},
                                                                         {{1, 0.2F}, 0},
                                                                         {{1.14F, 1.14F}, 0},
                                                                         {{0.1F, 0.1F}, 0},
                                                                         {{3, 3}, 0},
                                                                         {{0.7F, 0.7F}, 33},
                                                                         {{1, 1}, 180}}) {
        const auto source_of = [&](Vec2 at) {
            return rotated({at.x * scale.x, at.y * scale.y}, turn) + Vec2{turn, turn} / 3;
        };
        Sheet sheet;
        sheet.rasteriser.set_style({.texture = texture});
        sheet.rasteriser.add(
            covering([&](Vec2 at) { return Corner{at, {}, source_of(at) / side}; }));
        const auto is_right = [&](Vec2 centre, float blue) {
            return std::abs(blue - filtered(source_of(centre))) < 3;
        };
        EXPECT_EQ(sheet.count_wrong(is_right), 0) << scale.x << ' ' << scale.y << ' ' << turn;
    }
}

TEST(Rasteriser, ALineFadesOverOnePixelAndStopsAtTheClip) {
    const Segment middle{{-20, -70}, {75, 330}};
    Sheet sheet;
    sheet.rasteriser.set_style({.clip = PixelBox{-9, 50, 45, 999}});
    sheet.rasteriser.add(Line{middle, 1.5F, {}});
    const auto is_right = [&](Vec2 centre, float blue) {
        const float cover =
            std::clamp(2.5F - distance(centre, nearest_point(middle, centre)), 0.0F, 1.0F);
        return std::abs(blue - (centre.y > 50 && centre.x < 45 ? 255 * cover : 0)) < 2;
    };
    EXPECT_EQ(sheet.count_wrong(is_right), 0);
}

TEST(Rasteriser, LaterPrimitivesGoOnTopHoweverTheQueueIsSplit) {
    Sheet sheet;
    for (std::uint8_t blue = 1; blue <= 150; ++blue) {
        sheet.rasteriser.add(covering([blue](Vec2 at) { return Corner{at, {0, 0, blue, 255}}; }));
    }
    EXPECT_EQ(sheet.count_wrong([](Vec2, float blue) { return blue == 150; }), 0);
}

TEST(Rasteriser, WildCoordinatesStayWithinTheClip) {
    using Limits = std::numeric_limits<float>;
    const std::array wild{
        0.0F, 25.0F, 90.0F, -1e9F, 1e30F, Limits::infinity(), Limits::quiet_NaN()};
    Random random{3};
    const auto anywhere = [&] {
        const float x = wild.at(random.below(wild.size()));
        return Vec2{x, wild.at(random.below(wild.size()))};
    };
    Sheet sheet;
    const auto texture = std::make_shared<Image>(1, 1);
    *texture->row(0) = 0xffffffff;
    sheet.rasteriser.set_style({.texture = texture, .clip = PixelBox{10, 10, 30, 60}});
    for (int count = 0; count < 2000; ++count) {
        sheet.rasteriser.add(Triangle{{{anywhere(), {}, anywhere()},
                                       {anywhere(), {}, anywhere()},
                                       {anywhere(), {}, anywhere()}}});
        sheet.rasteriser.add(Line{{anywhere(), anywhere()}, anywhere().x, {}});
    }
    const auto is_right = [](Vec2 centre, float blue) {
        return (blue > 0) == contains(Rect{{10, 10}, {30, 60}}, centre);
    };
    EXPECT_EQ(sheet.count_wrong(is_right), 0);
}

}  // namespace
}  // namespace nightjar::raster
