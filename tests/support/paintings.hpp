#pragma once

// Ways to look at what the scenery painter paints.

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "scenery/painter.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {

constexpr Vec2 middle{20, 20};
/// Out of 255. Smoothed edges may differ by this much between pieces, which no eye can see.
constexpr int unnoticeable = 12;

inline Terrain meadow(Setting setting = Setting::farmland) {
    Terrain terrain;
    terrain.setting = setting;
    terrain.size = middle * 2;
    return terrain;
}

/// A turned rect, a concave polygon, a closed ring and a circle, each about five metres across.
inline std::vector<Shape> shapes_around(Vec2 centre) {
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

inline std::vector<Wall> in_every_style(const std::vector<Shape>& shapes) {
    std::vector<Wall> walls;
    for (int style = 0; style < std::ssize(wall_style_names); ++style) {
        for (const Shape& shape : shapes) {
            walls.push_back({shape, WallType::wall, static_cast<WallStyle>(style)});
        }
    }
    return walls;
}

inline std::string_view name_of(const Wall& wall) {
    return wall_style_names[static_cast<std::size_t>(wall.style)];
}

inline int green_of(std::uint32_t pixel) {
    return static_cast<int>(pixel >> 8 & 0xff);
}

/// The largest difference in any channel.
inline int difference(std::uint32_t first, std::uint32_t second) {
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
        : picture(scenery::SceneryPainter(terrain).paint(corner, scale, side, side, gaps)) {}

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

    scenery::Picture picture;
};

inline View view_of(const std::vector<Wall>& walls, std::span<const Shape> gaps = {}) {
    Terrain terrain = meadow();
    terrain.walls = walls;
    return View(terrain, gaps);
}

/// The largest difference between a picture and a smaller one painted from inside it.
inline int worst_seam(scenery::SceneryPainter& painter, Vec2 centre, float scale,
                      std::span<const Shape> gaps = {}) {
    constexpr int side = 200;
    constexpr int part_side = 53;
    constexpr int left = 91;
    constexpr int top = 66;
    const Vec2 corner = centre - Vec2{side, side} / (2 * scale);
    const scenery::Picture whole = painter.paint(corner, scale, side, side, gaps);
    const scenery::Picture part =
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

}  // namespace nightjar::test
