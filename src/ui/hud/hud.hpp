#pragma once

#include <string>
#include <vector>

#include "audio/captions.hpp"
#include "files/diagnostics.hpp"
#include "render/render_context.hpp"
#include "render/scene.hpp"
#include "ui/command.hpp"
#include "ui/hud/scrubber.hpp"
#include "ui/input/action.hpp"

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
    /// A trigger's text shows in place of the hint. Either may be empty.
    std::string message = {};
    std::string hint = {};
    /// The play that would be lost by going back to the last save, or to the start.
    int unsaved_ticks = 0;
    std::vector<Caption> captions = {};
    KeyLabels keys = {};
    /// The pointer is not the mouse, and has to be drawn.
    bool has_crosshair = false;
    bool was_paused_by_a_glimpse = false;
    /// There is a planned step to take back.
    bool can_undo = false;
    std::optional<Scrubber> scrubber = {};
};

/// The hint for where the selected operative is, or `none`. A later one wins.
int hint_in(const Scene& scene);

Hotspots draw_hud(Kit& kit, const Scene& scene, const HudStatus& status, SDL_Texture* overview);

/// For a replay, which runs at `speed` times the usual.
Hotspots draw_viewer_hud(Kit& kit, const Scene& scene, const HudStatus& status, float speed,
                         SDL_Texture* overview);

/// Shows why an edited level could not be loaded, with the offending line under each error.
void draw_errors(Kit& kit, const std::vector<Diagnostic>& errors);

}  // namespace nightjar
