#pragma once

#include <optional>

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
    /// Spoken words have a warm plate with no border, so that they are not taken for the game's
    /// own.
    bool is_speech = false;
};

/// `anchor` is the part of the tag to put at `at`, as far as the tag fits on the screen. Returns
/// the rectangle drawn, in pixels.
Rect draw_tag(render::RenderContext& gfx, const Tag& tag, Vec2 at, Vec2 anchor);

Tag speech_tag(const render::RenderContext& gfx, const std::string& words);

Vec2 size_of(render::RenderContext& gfx, const Tag& tag);

/// A small round mark with no words.
struct Sign {
    /// A whole sprite's name, such as `icons/eye` or `heron/portrait`.
    std::string picture;
    Color color;
    /// How much of the ring round it is drawn, from 0 to 1.
    float share = 1;
    /// A loud sign is larger, and filled with its colour.
    bool is_loud = false;
    /// The heading of an arrow beside it, for something that is off the screen.
    std::optional<float> arrow = {};
};

Vec2 size_of(const render::RenderContext& gfx, const Sign& sign);
void draw_sign(render::RenderContext& gfx, const Sign& sign, Vec2 centre);

/// A keycap on the edge of a button.
void draw_key(render::RenderContext& gfx, const std::string& key, Vec2 centre, float widest);

/// A round mark with an icon in it. The radius is for a 1280x720 screen.
void draw_icon_pin(render::RenderContext& gfx, Vec2 centre, const std::string& icon, Color color,
                   float radius);
void draw_number_pin(render::RenderContext& gfx, Vec2 centre, const std::string& number,
                     Color color);

/// Darkens or tints the screen towards its edges.
void draw_vignette(render::RenderContext& gfx, Color color, float depth);

/// Fills the space between two rectangles, with a colour that changes across it.
void draw_border(render::RenderContext& gfx, Rect outer, Rect inner, Color outside, Color inside);

}  // namespace nightjar::ui
