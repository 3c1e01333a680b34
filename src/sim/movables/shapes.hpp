#pragma once

// Where the rigid bodies are now.

#include "physics/bodies.hpp"
#include "sim/world.hpp"

namespace nightjar::sim {

inline PlacedHull hull_now(const Mission& mission, const State& state, int movable) {
    return {mission.movables[movable].hull(), state.movables[movable].pose};
}

/// The solid rigid body that is within `margin` metres of a place, or `none`.
int movable_at(const Mission& mission, const State& state, Vec2 place, float margin);

/// The point just outside a thing, where it is now, that is nearest to `from`.
Vec2 side_of_thing(const Mission& mission, const State& state, int thing, Vec2 from);

/// Adds the sides, facing out, of each loose body that blocks sight.
void add_loose_cover(const Mission& mission, const State& state, std::vector<Segment>& sides);

/// Adds a row of discs for each loose body, so that walkers can step round it.
void add_loose_discs(const Mission& mission, const State& state, std::vector<physics::Body>& discs);

}  // namespace nightjar::sim
