#pragma once

#include "ui/hud/hud.hpp"

namespace nightjar {

// Each adds its hotspots, and returns the space that it took.

/// Up the left-hand side, from the bottom.
Rect draw_portraits(Kit& kit, const Scene& scene, const HudStatus& status, Hotspots& hotspots);

/// The leader's, along the bottom.
Rect draw_abilities(Kit& kit, const Scene& scene, const HudStatus& status, Hotspots& hotspots);

/// At the top right: those for time and the menu, in play or in a replay.
Rect draw_game_buttons(Kit& kit, const HudStatus& status, Hotspots& hotspots);
Rect draw_viewer_buttons(Kit& kit, const HudStatus& status, float speed, Hotspots& hotspots);

}  // namespace nightjar
