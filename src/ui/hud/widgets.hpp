#pragma once

#include "render/palette.hpp"
#include "render/render_context.hpp"

namespace nightjar::ui {

/// The dark rounded box behind all text.
void draw_panel(render::RenderContext& gfx, Rect rect, Color edge = render::palette::panel_edge,
                Color fill = render::palette::panel);

/// A small panel with an icon and a few words.
struct Tag {
    std::string icon;
    std::string text;
    Color color;
    float icon_heading = 0;
    /// The width in pixels at which text wraps, or 0 for no limit.
    float widest = 0;
};

/// `anchor` is the part of the tag to put at `at`, as far as the tag fits on the screen. Returns
/// the rectangle drawn, in pixels.
Rect draw_tag(render::RenderContext& gfx, const Tag& tag, Vec2 at, Vec2 anchor);

/// Draws a tag for something on the map, nudged up or down to avoid text already drawn.
void pin_tag(render::RenderContext& gfx, const Tag& tag, Vec2 centre);

/// A round mark with an icon in it. The radius is for a 1280x720 screen.
void draw_icon_pin(render::RenderContext& gfx, Vec2 centre, const std::string& icon, Color color,
                   float radius);
void draw_number_pin(render::RenderContext& gfx, Vec2 centre, const std::string& number,
                     Color color);

/// Darkens or tints the screen towards its edges.
void draw_vignette(render::RenderContext& gfx, Color color, float depth);

}  // namespace nightjar::ui
