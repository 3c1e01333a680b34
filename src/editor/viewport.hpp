#pragma once

#include "render/camera.hpp"

namespace nightjar::editor {

/// The part of the screen between the panels, and the part of the world in it. Unlike the player's
/// camera it may leave the map, since walls can.
struct Viewport {
    Rect pixels;
    Vec2 centre;
    /// Zero until the first call of `show`.
    float pixels_per_metre = 0;

    [[nodiscard]] render::Camera camera(Rect map, Vec2 screen) const {
        const Vec2 metres = pixels.size() / pixels_per_metre;
        render::Camera result(map, screen);
        result.fit(rect_at(centre - metres / 2, metres), pixels);
        return result;
    }

    void show(Rect area) {
        constexpr float border = 2;
        const Vec2 metres = grown(area, border).size();
        centre = area.centre();
        pixels_per_metre = std::min(pixels.size().x / metres.x, pixels.size().y / metres.y);
    }

    /// Zooms about the pixel `pivot`, so that the ground under it stays in place.
    void zoom(float factor, Vec2 pivot) {
        constexpr float farthest = 0.8F;
        constexpr float closest = 160;
        const Vec2 offset = pivot - pixels.centre();
        const Vec2 under_pivot = centre + offset / pixels_per_metre;
        pixels_per_metre = std::clamp(pixels_per_metre * factor, farthest, closest);
        centre = under_pivot - offset / pixels_per_metre;
    }
};

}  // namespace nightjar::editor
