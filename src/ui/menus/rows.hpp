#pragma once

#include "ui/menus/controls.hpp"

namespace nightjar::ui {

/// A row's height in pixels, with the gap below it.
float height_of(render::RenderContext& gfx, const Row& row, float width);

void draw_row(render::RenderContext& gfx, ControlPainter& controls, const Row& row, Rect rect);

}  // namespace nightjar::ui
