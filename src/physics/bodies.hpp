#pragma once

#include <span>

#include "core/region.hpp"

namespace nightjar {

/// A solid, frictionless disc.
struct Body {
    Vec2 at;
    /// Going in, the velocity that it wants. Coming out, the velocity that it had.
    Vec2 velocity;
    float radius = 0;
    /// Others can push it only if this is true.
    bool movable = true;
};

/// Moves the bodies through one tick, sliding them along each other and the border of `floor`.
/// The result depends on nothing but the arguments.
void step_bodies(const Region& floor, std::span<Body> bodies);

}  // namespace nightjar
