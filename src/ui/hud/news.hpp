#pragma once

// The passing words of the HUD: hints, notices and captions.

#include "ui/hud/hud.hpp"

namespace nightjar {

/// Each draws within `space`, and adds what it covers to `covered`.
void draw_hint(Kit& kit, const Scene& scene, const HudStatus& status, Rect space,
               std::vector<Rect>& covered);
void draw_notices(Kit& kit, const HudStatus& status, Rect space, std::vector<Rect>& covered);

/// They stack up from a bottom right corner, over the reminder to save.
void draw_captions(Kit& kit, const HudStatus& status, Vec2 corner, std::vector<Rect>& covered);

}  // namespace nightjar
