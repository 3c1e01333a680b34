#pragma once

#include <span>

#include "core/hull.hpp"

namespace nightjar::physics {

/// A body that has a shape, a mass and a spin.
struct RigidBody {
    Hull hull;
    /// Kilograms.
    float mass = 1;
    Pose pose;
    Vec2 velocity;
    /// Degrees a second, clockwise.
    float spin = 0;

    [[nodiscard]] PlacedHull placed() const { return {hull, pose}; }
    [[nodiscard]] bool is_still() const { return velocity == Vec2{} && spin == 0; }
};

/// Someone whom a rigid body shoves aside, but stops short of crushing.
struct Bystander {
    Vec2 at;
    float radius = 0;
};

/// No step takes a body more than this many metres into a wall or another body.
constexpr float deepest_overlap = 0.02F;

/// Moves the bodies through one tick, colliding with each other and the border of `floor`. The
/// result depends on nothing but the arguments.
void step_rigid_bodies(const Region& floor, std::span<RigidBody> bodies,
                       std::span<const Bystander> bystanders);

}  // namespace nightjar::physics
