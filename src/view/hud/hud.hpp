#pragma once

#include <string>
#include <vector>

#include "view/hud/command.hpp"
#include "view/kit/kit.hpp"
#include "view/scene.hpp"

namespace nightjar {

/// What the HUD shows that is not in the State.
struct HudStatus {
    bool paused = false;
    bool fast = false;
    /// From 1 just after an operative is hit, down to 0.
    float pain = 0;
    /// A passing message. May be empty.
    std::string notice = {};
    bool notice_is_good = true;
};

/// The hint for where the selected operative is, or `none`. A later one wins.
int hint_in(const Scene& scene);

Hotspots draw_hud(Kit& kit, const Scene& scene, const HudStatus& status, SDL_Texture* overview);

/// Shows why an edited level could not be loaded.
void draw_errors(Kit& kit, const std::vector<std::string>& errors);

}  // namespace nightjar
