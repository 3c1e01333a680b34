#pragma once

#include <string>
#include <vector>

#include "audio/captions.hpp"
#include "files/diagnostics.hpp"
#include "render/render_context.hpp"
#include "render/scene.hpp"
#include "ui/command.hpp"
#include "ui/hud/cursor.hpp"
#include "ui/hud/ghosts.hpp"
#include "ui/hud/plan_preview.hpp"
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

/// The one message that is on show.
struct Message {
    std::string text;
    Color color;
    std::string icon = {};
    /// Whose name and portrait go with the text, if anyone's.
    level::Target speaker = {};
    /// Whether it stays long enough for the player to want to move it on.
    bool can_skip = false;
};

/// A few words that someone is calling out.
struct Speech {
    level::Target speaker;
    std::string text;
};

/// What the HUD shows that is not in the State.
struct HudStatus {
    bool paused = false;
    bool fast = false;
    /// The colour at the edges of the screen just after a wound or a big moment.
    Color flash = {0, 0, 0, 0};
    std::optional<Message> message = {};
    std::vector<Speech> speech = {};
    /// The play that would be lost by going back to the last save, or to the start.
    int unsaved_ticks = 0;
    /// The squad's plans and the cursor's order, if they have been worked out already.
    const SquadPlans* plans = nullptr;
    const CursorPreview* cursor = nullptr;
    std::vector<audio::Caption> captions = {};
    KeyLabels keys = {};
    /// Whether the HUD must draw the pointer, because the player is not using a mouse.
    bool has_crosshair = false;
    /// A panel under the mouse never fades. In pixels.
    std::optional<Vec2> mouse = {};
    bool was_paused_by_a_glimpse = false;
    /// Whether there is a planned step to take back.
    bool can_undo = false;
    std::optional<Scrubber> scrubber = {};
    bool highlights_usables = false;
    bool folds_objectives = false;
    bool offers_a_tip = false;
    bool is_seeking_a_move = false;
    GhostShow ghosts = {};
    /// Whether the forecast has been at work for long enough that its absence needs explaining.
    bool is_forecasting = false;
};

/// The pictures of the world that the HUD frames.
struct HudPictures {
    platform::Texture* overview = nullptr;
    /// The surroundings of whoever is pinned, at `second_view_size`. Null if nobody is.
    platform::Texture* second_view = nullptr;
};

/// In pixels at 1280x720.
constexpr Vec2 second_view_size{206, 150};

/// What one frame of the HUD covers, in pixels.
struct DrawnHud {
    Hotspots hotspots;
    std::vector<Rect> panels;
    std::vector<Rect> labels;
};

DrawnHud draw_hud(render::RenderContext& gfx, const render::Scene& scene, const HudStatus& status,
                  HudPictures pictures);

/// Draws the HUD of a replay, which runs at `speed` times the usual.
DrawnHud draw_viewer_hud(render::RenderContext& gfx, const render::Scene& scene,
                         const HudStatus& status, float speed, HudPictures pictures);

/// Draws only the signs over enemies and flocks, for a picture with no HUD.
void draw_signs(render::RenderContext& gfx, const render::Scene& scene);

/// Shows why an edited level could not be loaded, with the offending line under each error.
void draw_errors(render::RenderContext& gfx, const std::vector<files::Diagnostic>& errors);

}  // namespace nightjar::ui
