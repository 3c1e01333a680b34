#pragma once

#include "level/level.hpp"
#include "nav/chassis.hpp"
#include "sim/geometry/layer.hpp"

namespace nightjar::sim {

/// What does not change about a rigid body, whether it is a thing or an enemy's car.
struct MovableSetup {
    level::Target owner;
    nav::Chassis chassis;
    float mass = 1;
    /// These two are in metres a second squared.
    float acceleration = 0;
    float grip = 0;
    Medium medium = Medium::land;
    bool is_vehicle = false;
    bool blocks_sight = false;

    [[nodiscard]] const Hull& hull() const { return chassis.hull; }
    [[nodiscard]] bool is_lorry() const {
        return is_vehicle && owner.is_thing() && medium == Medium::land;
    }
    [[nodiscard]] float braking() const { return 2 * acceleration; }
};

/// The things that can move, and then the cars, each in the level's order.
std::vector<MovableSetup> movables_of(const level::Level& level);

}  // namespace nightjar::sim
