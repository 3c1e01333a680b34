#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>

#include "render/canvas.hpp"
#include "render/sprites.hpp"
#include "render/text_renderer.hpp"

namespace nightjar::render {

/// The interface is laid out for a 1280x720 screen, and multiplied by this.
inline float interface_scale(Vec2 screen) {
    return std::min(screen.x / 1280, screen.y / 720);
}

/// The drawing tools for one renderer.
struct RenderContext {
    RenderContext(platform::Renderer& renderer, const std::filesystem::path& assets)
        : canvas(renderer), sprites(canvas, assets / "sprites"), text_renderer(canvas) {}

    /// Pixels in a unit of the interface. Small windows get a slightly crowded interface, not an
    /// unreadable one, and no magnification leaves less room than every screen needs.
    [[nodiscard]] float scale() const {
        if (fixed_scale) {
            return *fixed_scale;
        }
        constexpr Vec2 least_room{850, 480};
        const Vec2 screen = canvas.size();
        const float exact = interface_scale(screen);
        const float usual = exact < 1 ? std::lerp(exact, 1.0F, 0.25F) : exact;
        return std::min({usual * user_scale, screen.x / least_room.x, screen.y / least_room.y});
    }

    Canvas canvas;
    Sprites sprites;
    TextRenderer text_renderer;
    /// The player's interface size setting, as a multiplier.
    float user_scale = 1;
    /// Set while drawing a picture that is only a part of the screen.
    std::optional<float> fixed_scale;
    /// Where a menu last drew a text cursor, in pixels.
    Rect text_cursor;
};

}  // namespace nightjar::render
