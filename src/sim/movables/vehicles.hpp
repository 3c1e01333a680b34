#pragma once

// The lorries and boats that the squad drives.

#include "sim/world.hpp"

namespace nightjar::sim {

/// Sends the vehicle that an operative drives to a place. Their path is then its route.
void drive_to(const World& world, int driver, Vec2 goal);

/// Works the controls of a vehicle that has a crew, by its driver's path or keys, and makes its
/// noise. A wreck puts its crew out.
void drive_vehicle(const World& world, int movable);

/// A diver rows faster than the rest, and in silence unless she hurries.
bool rows_well(const Mission& mission, int operative);

/// How many metres a vehicle is heard with this operative at the controls.
float driving_noise(const Mission& mission, const State& state, int driver, bool hurries);

/// Ticks from one pull on the oars to the next.
constexpr int ticks_per_stroke = 66;

}  // namespace nightjar::sim
