#include "app/play/stage.hpp"

namespace nightjar {

Stage::Stage(Kit& kit, const Level& level, const Difficulty& difficulty)
    : mission(level),
      session(mission, difficulty),
      shown(session.state()),
      camera(level.terrain.bounds(), kit.canvas.size()) {
    rebuild_view(kit);
}

Events Stage::advance(double seconds) {
    return show(session.advance(seconds), seconds);
}

Events Stage::advance_replay(double seconds) {
    return show(session.advance_replay(seconds), seconds);
}

Events Stage::show(Events events, double seconds) {
    shown = session.shown_state();
    effects.age(static_cast<float>(seconds));
    for (const Event& event : events) {
        effects.react(mission.level, event);
        overlay.react(event);
    }
    return events;
}

void Stage::cut() {
    shown = session.shown_state();
    effects = {};
    overlay = {};
}

}  // namespace nightjar
