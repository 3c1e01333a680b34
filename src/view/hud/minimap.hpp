#pragma once

#include "view/kit/kit.hpp"
#include "view/scene.hpp"

namespace nightjar {

/// Draws the map in the bottom right corner, and returns the pixels that the map covers.
Rect draw_minimap(Kit& kit, const Scene& scene, SDL_Texture* overview);

}  // namespace nightjar
