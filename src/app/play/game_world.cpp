#include "app/play/game_world.hpp"

#include <cmath>

namespace nightjar::app {

GameWorld::GameWorld(render::RenderContext& gfx, const level::Level& level,
                     const sim::Difficulty& difficulty)
    : mission(level),
      session(mission, difficulty),
      shown(session.state()),
      camera(level.terrain.bounds(), gfx.canvas.size()) {
    rebuild_view(gfx);
}

sim::Events GameWorld::advance(double seconds) {
    return show(session.advance(seconds), seconds);
}

sim::Events GameWorld::advance_replay(double seconds) {
    return show(session.advance_replay(seconds), seconds);
}

sim::Events GameWorld::show(sim::Events events, double seconds) {
    shown = session.shown_state();
    effects.age(static_cast<float>(seconds));
    for (const sim::Event& event : events) {
        effects.react(mission.level, event);
        overlay.react(event);
    }
    return events;
}

void GameWorld::drift_camera(Vec2 screen, double clock) {
    constexpr double radians_per_second = 0.07;
    const auto phase = static_cast<float>(clock * radians_per_second);
    const Rect map = mission.level.terrain.bounds();
    camera.set_screen(screen);
    camera.set_zoom(0.9F * render::Camera::usual_zoom);
    camera.frame(map.centre() + Vec2{3 * std::sin(phase), 3 + 3 * std::sin(2 * phase)});
}

void GameWorld::reset_after_jump() {
    shown = session.shown_state();
    effects = {};
    overlay = {};
}

}  // namespace nightjar::app
