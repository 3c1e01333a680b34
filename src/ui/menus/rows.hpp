#pragma once

#include "ui/menus/controls.hpp"

namespace nightjar {

/// A row's height in pixels, with the gap below it.
float height_of(Kit& kit, const Row& row, float width);

void draw_row(Kit& kit, ControlPainter& controls, const Row& row, Rect rect);

}  // namespace nightjar
