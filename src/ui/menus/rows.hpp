#pragma once

#include "ui/menus/controls.hpp"

namespace nightjar {

/// A row's height in pixels, with the gap below it.
float height_of(RenderContext& gfx, const Row& row, float width);

void draw_row(RenderContext& gfx, ControlPainter& controls, const Row& row, Rect rect);

}  // namespace nightjar
