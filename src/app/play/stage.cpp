#include "app/play/stage.hpp"

namespace nightjar {

Stage::Stage(Kit& kit, const Level& level)
    : mission(level), shown(session.state()), camera(level.terrain.bounds(), kit.canvas.size()) {
    rebuild_view(kit);
}

Events Stage::advance(double seconds) {
    Events events = session.advance(seconds);
    shown = session.shown_state();
    effects.age(static_cast<float>(seconds));
    for (const Event& event : events) {
        effects.react(mission.level, event);
        overlay.react(event);
    }
    return events;
}

void Stage::cut() {
    shown = session.state();
    effects = {};
    overlay = {};
    is_settled = false;
}

}  // namespace nightjar
