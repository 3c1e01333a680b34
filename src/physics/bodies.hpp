#pragma once

#include <span>

#include "physics/rigid_bodies.hpp"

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
    /// A floor of the body's own, such as a swimmer's. All that have one have the same.
    const Region* own_floor = nullptr;

    [[nodiscard]] bool is_movable() const { return kind != Kind::absent && kind != Kind::fixed; }
};

/// Moves the bodies through one tick, sliding them along each other and the border of `floor`.
/// `shoving` bodies have made their move already, and no disc hinders them. The result depends on
/// nothing but the arguments.
void step_bodies(const Region& floor, std::span<Body> bodies,
                 std::span<const RigidBody> shoving = {});

}  // namespace nightjar::physics
