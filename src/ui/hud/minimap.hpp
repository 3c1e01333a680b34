#pragma once

#include "render/render_context.hpp"
#include "render/scene.hpp"

namespace nightjar::ui {

/// Draws the map in the bottom right corner, and returns the pixels that the map covers.
Rect draw_minimap(render::RenderContext& gfx, const render::Scene& scene, SDL_Texture* overview);

/// The place in the world under a pixel of the rectangle that `draw_minimap` returned.
inline Vec2 place_on_minimap(const level::Terrain& terrain, Rect minimap, Vec2 pixel) {
    return (pixel - minimap.low) * (terrain.size.x / minimap.size().x);
}

}  // namespace nightjar::ui
