#pragma once

#include <memory>

#include "render/world/world_view.hpp"
#include "replay/session.hpp"
#include "ui/hud/debug_overlay.hpp"

namespace nightjar {

/// One loaded level: its simulation, and all that shows it. The title screen has one too.
struct GameWorld {
    GameWorld(RenderContext& gfx, const Level& level, const Difficulty& difficulty = {});

    /// Lets some seconds of the game's own time pass, and returns what happened.
    Events advance(double seconds);

    /// Like `advance`, but replays the session's history.
    Events advance_replay(double seconds);

    /// Call when the session has jumped to another moment.
    void reset_after_jump();

    /// For the title screen: moves the camera in a slow figure of eight, just south of the middle
    /// of the map, and hides the marks of objectives.
    void drift_camera(Vec2 screen, double clock);

    /// Call when the drawing tools have been replaced.
    void rebuild_view(RenderContext& gfx) { view = std::make_unique<WorldView>(gfx, mission); }

    Mission mission;
    Session session;
    /// The state as this frame shows it.
    State shown;
    Effects effects;
    DebugOverlay overlay;
    Camera camera;
    std::unique_ptr<WorldView> view;
    /// Whether the camera has moved smoothly since the last frame was drawn.
    bool is_camera_smooth = false;

private:
    Events show(Events events, double seconds);
};

/// Hides the marks of objectives, in a copy of the state that is only to be drawn.
inline void unmark_objectives(State& shown) {
    std::ranges::fill(shown.objectives, Progress::done);
}

}  // namespace nightjar
