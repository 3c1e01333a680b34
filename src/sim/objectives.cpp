#include "sim/objectives.hpp"

#include <algorithm>

namespace nightjar {
namespace {

bool squad_is_in(const State& state, Rect area) {
    const auto inside = [area](const Operative& operative) { return contains(area, operative.at); };
    return !state.operatives.empty() && std::ranges::all_of(state.operatives, inside);
}

}  // namespace

void update_objectives(const World& world) {
    State& state = world.state;
    if (state.outcome != Outcome::playing) {
        return;
    }
    const int fallen =
        find_index(state.operatives, [](const Operative& one) { return !one.alive(); });
    if (fallen != none) {
        state.outcome = Outcome::lost;
        world.report({.kind = EventKind::lost, .why = world.operative_id(fallen) + " died"});
        return;
    }
    for (int index = 0; index < count_of(state.objectives); ++index) {
        const Objective& objective = world.mission.level.objectives[index];
        if (state.objectives[index] == Progress::open && squad_is_in(state, objective.area)) {
            state.objectives[index] = Progress::done;
            world.report({.kind = EventKind::objective, .name = objective.id});
        }
    }
    if (!state.objectives.empty() && std::ranges::count(state.objectives, Progress::open) == 0) {
        state.outcome = Outcome::won;
        world.report({.kind = EventKind::won});
    }
}

}  // namespace nightjar
