#pragma once

#include "sim/event.hpp"
#include "sim/mission.hpp"
#include "sim/state.hpp"

namespace nightjar::sim {

inline WorldGeometry geometry_of(const Mission& mission, const State& state) {
    return mission.geometry(state.removed_obstacles);
}

/// Where a thing is now. The level has only its start.
inline Pose pose_of_thing(const Mission& mission, const State& state, int thing) {
    const int movable = mission.movable_of(level::Target::thing(thing));
    const level::ThingSetup& setup = mission.level.things[thing];
    return movable == none ? Pose{setup.at, setup.facing} : state.movables[movable].pose;
}

/// Where an operative, an enemy or a thing is now.
inline Vec2 place_of(const Mission& mission, const State& state, level::Target target) {
    if (target.is_thing()) {
        return pose_of_thing(mission, state, target.index).at;
    }
    return target.is_enemy() ? state.enemies[target.index].at : state.operatives[target.index].at;
}

/// The mission, state and event list that each system works on during one tick.
struct World {
    const Mission& mission;
    State& state;
    Events& events;

    void report(const auto& what) const { events.push_back({state.tick, what}); }

    [[nodiscard]] WorldGeometry geometry() const { return geometry_of(mission, state); }
};

}  // namespace nightjar::sim
