#pragma once

// The parts that `draw_hud` lays out. One that returns a `Rect` returns the space that it took.

#include "ui/hud/hud.hpp"

namespace nightjar {

/// The focused enemy's route, who sees the view marker, and what the thing under the mouse affects.
void draw_scouting(Kit& kit, const Scene& scene);

/// Up the left-hand side, from the bottom.
Rect draw_portraits(Kit& kit, const Scene& scene, const HudStatus& status, Hotspots& hotspots);

/// The leader's, along the bottom.
Rect draw_abilities(Kit& kit, const Scene& scene, const HudStatus& status, Hotspots& hotspots);

/// At the top right: those for time and the menu, in play or in a replay.
Rect draw_game_buttons(Kit& kit, const HudStatus& status, Hotspots& hotspots);
Rect draw_viewer_buttons(Kit& kit, const HudStatus& status, float speed, Hotspots& hotspots);

/// For a 1280x720 screen.
constexpr float objectives_width = 236;

/// Lists as many objectives as fit above `bottom`, in pixels, and always the next.
Rect draw_objectives(Kit& kit, const Scene& scene, float bottom);

/// Draws the hint and a trigger's message within `space`, and adds their plates to `covered`.
void draw_hint(Kit& kit, const Scene& scene, const HudStatus& status, Rect space,
               std::vector<Rect>& covered);

/// The scrubber and the notices, in the middle above `bottom`; and the captions over the minimap.
void draw_foot(Kit& kit, const HudStatus& status, Rect minimap, float bottom, Hotspots& hotspots,
               std::vector<Rect>& covered);

}  // namespace nightjar
