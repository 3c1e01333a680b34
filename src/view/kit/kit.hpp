#pragma once

#include <algorithm>
#include <filesystem>

#include "view/kit/canvas.hpp"
#include "view/kit/lettering.hpp"
#include "view/kit/sprites.hpp"

namespace nightjar {

/// The interface is laid out for a 1280x720 screen, and multiplied by this.
inline float interface_scale(Vec2 screen) {
    return std::min(screen.x / 1280, screen.y / 720);
}

/// The drawing tools for one renderer.
struct Kit {
    Kit(SDL_Renderer* renderer, const std::filesystem::path& assets)
        : canvas(renderer), sprites(canvas, assets / "sprites"), lettering(canvas) {}

    /// Small windows get a slightly crowded interface, not an unreadable one.
    [[nodiscard]] float scale() const {
        const float exact = interface_scale(canvas.size());
        return exact < 1 ? std::lerp(exact, 1.0F, 0.25F) : exact;
    }

    Canvas canvas;
    Sprites sprites;
    Lettering lettering;
};

}  // namespace nightjar
