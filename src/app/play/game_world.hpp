#pragma once

#include <memory>

#include "render/world/world_view.hpp"
#include "replay/session.hpp"
#include "ui/hud/debug_overlay.hpp"

namespace nightjar::app {

/// One loaded level: its simulation, and all that shows it. The title screen has one too.
struct GameWorld {
    GameWorld(render::RenderContext& gfx, const level::Level& level,
              const sim::Difficulty& difficulty = {});

    /// Lets some seconds of the game's own time pass, and returns what happened.
    sim::Events advance(double seconds);

    /// Like `advance`, but replays the session's history.
    sim::Events advance_replay(double seconds);

    /// Call when the session has jumped to another moment.
    void reset_after_jump();

    /// For the title screen: moves the camera in a slow figure of eight, just south of the middle
    /// of the map.
    void drift_camera(Vec2 screen, double clock);

    /// Call when the drawing tools have been replaced.
    void rebuild_view(render::RenderContext& gfx) {
        view = std::make_unique<render::WorldView>(gfx, mission);
    }

    sim::Mission mission;
    replay::Session session;
    /// The state as this frame shows it.
    sim::State shown;
    render::Effects effects;
    ui::DebugOverlay overlay;
    render::Camera camera;
    std::unique_ptr<render::WorldView> view;
    /// Whether the camera has moved smoothly since the last frame was drawn.
    bool is_camera_smooth = false;

private:
    sim::Events show(sim::Events events, double seconds);
};

}  // namespace nightjar::app
