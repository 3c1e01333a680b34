#pragma once

// Whether someone has been in an area during the last tick. The whole step counts, so that a
// runner cannot skip over a thin area.

#include "level/shape.hpp"
#include "sim/operative.hpp"

namespace nightjar::sim {

bool has_entered(Vec2 at, Vec2 velocity, const level::Shape& area);
bool has_entered(const Operative& operative, const level::Shape& area);
bool has_entered(const Operative& operative, Rect area);

}  // namespace nightjar::sim
