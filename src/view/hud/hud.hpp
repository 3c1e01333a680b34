#pragma once

#include <string>
#include <vector>

#include "formats/diagnostics.hpp"
#include "view/action.hpp"
#include "view/command.hpp"
#include "view/hud/scrubber.hpp"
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

/// A sound, in words.
struct Caption {
    std::string text;
    /// The way to it from the listener, unless it is at their feet or from no place at all.
    std::optional<float> heading;
    bool is_warning = false;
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
