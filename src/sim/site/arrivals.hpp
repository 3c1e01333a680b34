#pragma once

// Enemies who come onto the map in the middle of a mission.

#include "sim/world.hpp"

namespace nightjar::sim {

/// Enemies come out one at a time, each once the last is this many metres from the door.
constexpr float room_at_the_door = 1.2F;

/// Whether an enemy who is off the map could step out at its place now.
bool is_door_clear(const World& world, int enemy);

/// Calls an absent enemy, and its absent followers, onto the map.
void summon(const World& world, int enemy);

/// Brings in each summoned enemy for which there is room.
void bring_in_summoned(const World& world);

}  // namespace nightjar::sim
