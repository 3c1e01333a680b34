#pragma once

#include <span>

#include "core/region.hpp"

namespace nightjar::physics {

/// A frictionless disc.
struct Body {
    enum class Kind {
        absent,     ///< Touches nothing, walls included.
        fixed,      ///< Cannot be moved.
        free,       ///< Touches everything but a `slipping` body.
        slipping,   ///< Slips through `free` bodies and its own kind.
        crowd,      ///< Touches everything but a `squeezing` body.
        squeezing,  ///< Slips through `crowd` bodies and its own kind.
    };

    Vec2 at;
    /// The desired velocity before `step_bodies`, and the actual velocity after it.
    Vec2 velocity;
    float radius = 0;
    Kind kind = Kind::free;
    float density = 1;

    [[nodiscard]] bool is_movable() const { return kind != Kind::absent && kind != Kind::fixed; }
};

/// Moves the bodies through one tick, sliding them along each other and the border of `floor`.
/// The result depends on nothing but the arguments.
void step_bodies(const Region& floor, std::span<Body> bodies);

}  // namespace nightjar::physics
