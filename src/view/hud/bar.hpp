#pragma once

#include "view/hud/hud.hpp"

namespace nightjar {

/// Draws the portraits and the buttons, at the bottom left, and adds their hotspots.
void draw_bar(Kit& kit, const Scene& scene, const HudStatus& status, Hotspots& hotspots);

}  // namespace nightjar
