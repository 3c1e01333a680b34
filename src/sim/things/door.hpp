#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Where something that lies at `place` is seen, heard and reached by someone at `from`. What a
/// door has shut on sticks out on both sides, so that is the door's nearer face. The same
/// goes for what lies under a parked lorry or a crate.
Vec2 exposed_place(const Mission& mission, const State& state, Vec2 place, Vec2 from);

/// Whether a door takes a key to open, or cannot be opened by hand at all.
inline bool is_locked(const level::ThingSetup& setup, const Thing& door) {
    return setup.locked && !door.is_unlocked;
}

/// Whether a door stands shut, and a lorry could break it down.
inline bool can_be_rammed(const Mission& mission, const State& state, int door) {
    return mission.level.things[door].is_rammable() && !state.things[door].on &&
           !state.things[door].gone;
}

/// Whether someone at `from` could walk in a straight line to something that lies at `place`.
bool can_walk_straight_to(const Mission& mission, const State& state, Vec2 place, Vec2 from);

}  // namespace nightjar::sim
