#pragma once

#include <memory>

#include "render/world/world_view.hpp"
#include "replay/session.hpp"
#include "ui/hud/overlay.hpp"

namespace nightjar {

/// One loaded level: its simulation, and all that shows it. The title screen has one too.
struct Stage {
    Stage(Kit& kit, const Level& level, const Difficulty& difficulty = {});

    /// Lets some seconds of the game's own time pass, and returns what happened.
    Events advance(double seconds);

    /// The same, along the session's history.
    Events advance_replay(double seconds);

    /// Call when the session has jumped to another moment.
    void cut();

    /// Call when the kit has been replaced.
    void rebuild_view(Kit& kit) { view = std::make_unique<WorldView>(kit, mission); }

    Mission mission;
    Session session;
    /// The state as this frame shows it.
    State shown;
    Effects effects;
    Overlay overlay;
    Camera camera;
    std::unique_ptr<WorldView> view;
    /// Whether the camera has moved smoothly since the last frame was drawn.
    bool is_settled = false;

private:
    Events show(Events events, double seconds);
};

/// For a copy that is only to be drawn, where nobody is playing.
inline void unmark_objectives(State& shown) {
    std::ranges::fill(shown.objectives, Progress::done);
}

}  // namespace nightjar
