#pragma once

// The parts that `draw_hud` lays out. A returned `Rect` is the pixels that the part covers.

#include "ui/hud/hud.hpp"

namespace nightjar::ui {

/// The focused enemy's route, who sees the view marker, and what the thing under the mouse affects.
void draw_inspection(render::RenderContext& gfx, const render::Scene& scene);

/// Draws the operatives' portraits up the left-hand side, from the bottom.
Rect draw_portraits(render::RenderContext& gfx, const render::Scene& scene, const HudStatus& status,
                    Hotspots& hotspots);

/// Draws the leader's ability buttons along the bottom, narrowed if need be to end before `right`.
Rect draw_abilities(render::RenderContext& gfx, const render::Scene& scene, const HudStatus& status,
                    float right, Hotspots& hotspots);

/// These draw the buttons for time and the menu at the top right, in play and in a replay.
Rect draw_game_buttons(render::RenderContext& gfx, const HudStatus& status, Hotspots& hotspots);
Rect draw_viewer_buttons(render::RenderContext& gfx, const HudStatus& status, float speed,
                         Hotspots& hotspots);

/// The width of the objective list, in pixels at 1280x720.
constexpr float objectives_width = 236;

/// Lists as many objectives as fit above `bottom`, in pixels, and always the next.
Rect draw_objectives(render::RenderContext& gfx, const render::Scene& scene, float bottom);

/// Draws a tag under `objectives` while any zone is wary. Returns the pixels that both cover.
Rect draw_wariness(render::RenderContext& gfx, const render::Scene& scene, Rect objectives);

/// Labels for enemies who are helpless or staggered, or will soon miss a comrade.
void draw_garrison_labels(render::RenderContext& gfx, const render::Scene& scene);

/// Draws the hint and a trigger's message within `space`, and adds their panels to `covered`.
void draw_hint(render::RenderContext& gfx, const render::Scene& scene, const HudStatus& status,
               Rect space, std::vector<Rect>& covered);

/// The scrubber and the notices, in the middle above `bottom`; and the captions over the minimap.
void draw_foot(render::RenderContext& gfx, const HudStatus& status, Rect minimap, float bottom,
               Hotspots& hotspots, std::vector<Rect>& covered);

}  // namespace nightjar::ui
