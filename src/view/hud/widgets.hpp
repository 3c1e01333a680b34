#pragma once

#include "view/kit/kit.hpp"
#include "view/palette.hpp"

namespace nightjar {

/// The dark rounded box behind all text.
void draw_plate(Kit& kit, Rect rect, Color edge = palette::panel_edge, Color fill = palette::panel);

/// A small plate with an icon and a few words, as near to `centre` as fits on the screen.
void draw_tag(Kit& kit, Vec2 centre, const std::string& icon, const std::string& text, Color color);

/// Darkens or tints the screen towards its edges.
void draw_vignette(Kit& kit, Color color, float depth);

}  // namespace nightjar
