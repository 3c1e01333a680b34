#pragma once

// The operatives who are aboard a vehicle.

#include "sim/world.hpp"

namespace nightjar::sim {

/// The rigid body that an operative is aboard, or `none`.
int movable_ridden_by(const Mission& mission, const State& state, int operative);

/// The operative who drives whatever this one is aboard, or `none`.
int driver_for(const Mission& mission, const State& state, int operative);

/// Whether an operative is inside a lorry, where only the lorry can be seen or hit.
bool is_enclosed(const Mission& mission, const State& state, int operative);

void board(const World& world, int operative, int thing);

/// Where an operative would get out: on firm ground, and unseen if that can be. A swimmer with no
/// ground in reach goes over the side.
std::optional<Vec2> landing_place(const Mission& mission, const State& state, int operative);

/// Puts an operative down at a place, and reports it.
void leave_vehicle(const World& world, int operative, Vec2 place);

/// Moves those aboard a vehicle to their seats.
void seat_crew(const World& world, int movable);

}  // namespace nightjar::sim
