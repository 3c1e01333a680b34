#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "level/terrain.hpp"

namespace nightjar::scenery {

/// Where a shadow falls, for each metre of height. The moon is in the north-west.
constexpr Vec2 moon_shadow{0.42F, 0.5F};

/// The widest lighthouse, in metres. A wider wall of that style is a platform with a tower on it.
constexpr float widest_lighthouse = 7;

struct Layout;

/// Pixels as 0xAARRGGBB, row by row from the top. Alpha is not premultiplied.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
};

/// Paints the ground, platforms, bushes and walls in daylight colours, for the renderer to light.
/// Any two pictures at the same scale match where they overlap, so the map can be painted in tiles.
class SceneryPainter {
public:
    /// The terrain must outlive the painter.
    explicit SceneryPainter(const level::Terrain& terrain);
    ~SceneryPainter();

    /// Paints another version of the terrain from now on, and returns the areas where either
    /// picture changes. The old version must still be alive.
    std::vector<Rect> change_terrain(const level::Terrain& terrain);

    /// The opaque picture, without roofs, whose top left corner is at `corner`, which may be beyond
    /// the map's edge. `gaps` are holes cut in walls of type `fence`. A gap also removes the shadow
    /// of what was cut, so it changes the picture up to a shadow's length to the south-east.
    [[nodiscard]] Picture paint(Vec2 corner, float pixels_per_metre, int width, int height,
                                std::span<const level::Shape> gaps = {});

    /// The roofs alone, for the renderer to fade. Pixels within an outline are opaque, and those
    /// more than a pixel and a half outside every outline are 0.
    [[nodiscard]] Picture paint_roofs(Vec2 corner, float pixels_per_metre, int width, int height);

    /// The whole map with its roofs on.
    [[nodiscard]] Picture paint_map(float pixels_per_metre,
                                    std::span<const level::Shape> gaps = {});

private:
    struct Caches;
    std::unique_ptr<Layout> layout_;
    std::unique_ptr<Caches> caches_;
};

}  // namespace nightjar::scenery
