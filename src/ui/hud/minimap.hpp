#pragma once

#include "render/render_context.hpp"
#include "render/scene.hpp"

namespace nightjar::ui {

/// The place in the world under a pixel of the minimap's hotspot.
inline Vec2 place_on_minimap(const level::Terrain& terrain, Rect minimap, Vec2 pixel) {
    return (pixel - minimap.low) * (terrain.size.x / minimap.size().x);
}

}  // namespace nightjar::ui
