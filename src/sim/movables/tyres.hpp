#pragma once

#include "sim/movables/movable.hpp"
#include "sim/movables/movable_setup.hpp"

namespace nightjar::sim {

/// What a driver asks of a vehicle.
struct Controls {
    /// Metres a second, negative for reverse.
    float speed = 0;
    /// From -1 (left) to 1.
    float wheel = 0;
    /// Whether to go back along the trail instead.
    bool retraces = false;
};

/// Changes a vehicle's velocity and spin as its tyres or oars do in one tick. It turns only as it
/// rolls, and slides when a turn asks for more grip than it has.
void apply_controls(const MovableSetup& setup, Movable& body, Controls controls);

/// Slows a body that nobody drives. A vehicle brakes, and a boat drifts on a little.
void apply_friction(const MovableSetup& setup, Movable& body);

/// The speed at which a vehicle can hold a turn.
float cornering_speed(const MovableSetup& setup, float wheel);

}  // namespace nightjar::sim
