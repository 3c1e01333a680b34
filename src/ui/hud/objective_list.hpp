#pragma once

#include "ui/hud/hud.hpp"

namespace nightjar {

/// For a 1280x720 screen.
constexpr float objectives_width = 236;

/// It lists as many as fit above `bottom`, in pixels, and always the next.
Rect draw_objectives(Kit& kit, const Scene& scene, float bottom);

}  // namespace nightjar
