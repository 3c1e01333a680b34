#pragma once

#include <string>
#include <vector>

#include "view/hud/command.hpp"
#include "view/kit/kit.hpp"
#include "view/scene.hpp"

namespace nightjar {

/// Between the HUD and the edge of a 1280x720 screen.
constexpr float hud_margin = 15;

/// A passing line of news.
struct Notice {
    std::string icon;
    std::string text;
    bool is_good = true;
};

/// What the HUD shows that is not in the State.
struct HudStatus {
    bool paused = false;
    bool fast = false;
    /// From 1 just after an operative is hit, down to 0.
    float pain = 0;
    std::vector<Notice> notices = {};
    /// A trigger's text, which shows in place of any hint. May be empty.
    std::string message = {};
    /// The play that would be lost by going back to the last save, or to the start.
    int unsaved_ticks = 0;
};

/// The hint for where the selected operative is, or `none`. A later one wins.
int hint_in(const Scene& scene);

Hotspots draw_hud(Kit& kit, const Scene& scene, const HudStatus& status, SDL_Texture* overview);

/// Shows why an edited level could not be loaded.
void draw_errors(Kit& kit, const std::vector<std::string>& errors);

}  // namespace nightjar
