#pragma once

// The parts that `draw_hud` lays out. A returned `Rect` is the pixels that the part covers.

#include <functional>
#include <vector>

#include "ui/hud/hud.hpp"
#include "ui/hud/label_layout.hpp"

namespace nightjar::ui {

/// The bottom row of panels stands this far up, over the scrubber. In pixels at 1280x720.
constexpr float hud_foot = 24;
/// The width of the objective list, and of the column of panels on the right.
constexpr float objectives_width = 226;
constexpr float column_width = second_view_size.x;

/// One frame of the HUD, while it is being drawn.
struct HudFrame {
    /// Records a panel, and draws it by calling `draw`: `faint`, if it would hide someone.
    Rect panel(Rect rect, const std::function<void()>& draw, float faint = 0.22F);

    render::RenderContext& gfx;
    const render::Scene& scene;
    const HudStatus& status;
    LabelLayout labels{gfx, scene};
    DrawnHud drawn = {};
};

// Panels.

/// A card for each operative up the left-hand side, from the bottom, and what each is saying.
Rect draw_squad_cards(HudFrame& hud);

/// The leader's ability buttons along the bottom, from `left`, narrowed to end before `right`.
void draw_abilities(HudFrame& hud, float left, float right);

/// These draw the buttons for time and the menu at the top right, in play and in a replay.
Rect draw_game_buttons(HudFrame& hud);
Rect draw_viewer_buttons(HudFrame& hud);

/// The small buttons for usables, the second view, tips and the next move, on top of the minimap.
Rect draw_view_buttons(HudFrame& hud, Rect minimap);

/// Returns the panel, and adds a hotspot for the map within it.
Rect draw_minimap(HudFrame& hud, platform::Texture* overview);

/// Draws the second view at the right-hand side, from `top` down.
Rect draw_second_view(HudFrame& hud, platform::Texture* picture, float top);

/// Lists as many open objectives as fit above `bottom`, in pixels, and always the next.
Rect draw_objectives(HudFrame& hud, float bottom);

/// Draws a tag as a panel. `anchor` is the part of it to put at `at`.
Rect draw_status(HudFrame& hud, const Tag& tag, Vec2 at, Vec2 anchor);

/// The tag for a pause or for fast-forward, if time is not running as usual.
std::optional<Tag> time_tag(const HudStatus& status);

/// The tag for a garrison that is wary anywhere.
std::optional<Tag> wariness_tag(const render::Scene& scene);

/// Draws the message at the top, between `left` and `right`.
void draw_message(HudFrame& hud, float left, float right);

/// Piles the captions up the right-hand side, as far as they fit between two heights.
void draw_captions(HudFrame& hud, float top, float bottom);

// Marks on the map, and their labels.

/// The focused enemy's route, who sees the view marker, and what the thing under the mouse affects.
void draw_inspection(render::RenderContext& gfx, const render::Scene& scene, LabelLayout& labels);

/// Rings and names whatever the squad could use.
void highlight_usables(render::RenderContext& gfx, const render::Scene& scene, LabelLayout& labels);

/// The sign for an enemy who is roused or about to see the squad.
std::optional<Sign> mood_sign(const render::Scene& scene, int enemy);

/// Each enemy's mood, and a warning over any who is about to see the squad.
void label_moods(const render::Scene& scene, LabelLayout& labels);

/// Labels enemies who are helpless or staggered, or will soon miss a comrade.
void label_garrison(const render::Scene& scene, LabelLayout& labels);

/// What each flock is doing to the plan, and which flyers it has blinded.
void label_flocks(const render::Scene& scene, LabelLayout& labels);

/// The seconds left on each charge, decoy, handful of grain, alarm and timed switch.
void label_timers(const render::Scene& scene, LabelLayout& labels);

/// Arrows at the edge of the screen, towards the squad, the nearest threats and the next objective.
void label_offscreen(const render::Scene& scene, LabelLayout& labels);

}  // namespace nightjar::ui
