#include "sim/snapshot.hpp"

#include "sim/enemies.hpp"
#include "sim/squad/operatives.hpp"

namespace nightjar {

Events snapshot_actors(const Mission& mission, const State& state) {
    Events actors;
    const auto add = [&](const std::string& id, const auto& actor, std::string_view activity) {
        actors.push_back({.kind = EventKind::actor,
                          .tick = state.tick,
                          .who = id,
                          .to = std::string(activity),
                          .at = actor.at,
                          .facing = actor.facing,
                          .health = actor.health});
    };
    for (int index = 0; index < count_of(state.operatives); ++index) {
        const Operative& operative = state.operatives[index];
        add(mission.level.operatives[index].id, operative, activity_of(operative));
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        add(mission.level.enemies[index].id, state.enemies[index],
            activity_of(mission, state, index));
    }
    return actors;
}

}  // namespace nightjar
