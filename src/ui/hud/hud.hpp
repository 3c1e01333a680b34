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

namespace nightjar::ui {

/// The gap between the HUD and the edge of the screen, in pixels at 1280x720.
constexpr float hud_margin = 15;

/// A one-line notification that shows for a few seconds.
struct Notice {
    std::string icon;
    std::string text;
    bool is_good = true;
};

/// What the HUD shows that is not in the State.
struct HudStatus {
    bool paused = false;
    bool fast = false;
    /// The strength of the red damage flash: from 1 just after an operative is hit, down to 0.
    float damage_flash = 0;
    std::vector<Notice> notices = {};
    /// A trigger's message, which shows below the hint. Either may be empty.
    std::string message = {};
    std::string hint = {};
    /// The play that would be lost by going back to the last save, or to the start.
    int unsaved_ticks = 0;
    std::vector<audio::Caption> captions = {};
    KeyLabels keys = {};
    /// Whether the HUD must draw the pointer, because the player is not using a mouse.
    bool has_crosshair = false;
    bool was_paused_by_a_glimpse = false;
    /// Whether there is a planned step to take back.
    bool can_undo = false;
    std::optional<Scrubber> scrubber = {};
};

/// The hint for where the selected operative is, or `none`. A later one wins.
int hint_in(const render::Scene& scene);

Hotspots draw_hud(render::RenderContext& gfx, const render::Scene& scene, const HudStatus& status,
                  SDL_Texture* overview);

/// Draws the HUD of a replay, which runs at `speed` times the usual.
Hotspots draw_viewer_hud(render::RenderContext& gfx, const render::Scene& scene,
                         const HudStatus& status, float speed, SDL_Texture* overview);

/// Shows why an edited level could not be loaded, with the offending line under each error.
void draw_errors(render::RenderContext& gfx, const std::vector<files::Diagnostic>& errors);

}  // namespace nightjar::ui
