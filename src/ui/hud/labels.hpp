#pragma once

#include "render/render_context.hpp"
#include "render/scene.hpp"

namespace nightjar::ui {

/// The state and countdown over each roused enemy.
void draw_enemy_labels(render::RenderContext& gfx, const render::Scene& scene);

/// What each flock is doing to the plan, and which flyers it has blinded.
void draw_flock_labels(render::RenderContext& gfx, const render::Scene& scene);

/// The seconds left on each charge, decoy, handful of grain, alarm and timed switch.
void draw_countdowns(render::RenderContext& gfx, const render::Scene& scene);

/// Draws arrows at the edge of the screen, towards threats, the next objective and the selected
/// operatives. The arrows keep clear of the `covered` rectangles, and of each other.
void draw_offscreen_arrows(render::RenderContext& gfx, const render::Scene& scene,
                           std::vector<Rect> covered);

}  // namespace nightjar::ui
