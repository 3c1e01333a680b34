#pragma once

#include "core/fields.hpp"

namespace nightjar::flock {

struct Bird {
    Vec2 at;
    /// A unit vector. A bird flies the way that it points.
    Vec2 direction{0, -1};
    /// Airspeed in metres a second. Zero on the ground, even while the bird walks.
    float speed = 0;
    /// Metres above the ground, and metres a second upwards.
    float height = 0;
    float climb = 0;
    /// The turn rate in radians a second, clockwise. It changes gradually, as the bird banks.
    float turning = 0;
    /// Separation, alignment and cohesion, as last computed from the bird's neighbours.
    Vec2 social_force;
    /// How hard the bird is flapping, from 0 (gliding) to 1.
    float effort = 0;
    /// Where the wings are in their beat, from 0 to 1.
    float wing_phase = 0;

    [[nodiscard]] bool is_airborne() const { return speed > 0; }
    [[nodiscard]] Vec2 velocity() const { return direction * speed; }
};

constexpr auto fields_of(const Bird* /*tag*/) {
    return std::tuple{
        Field{"at", &Bird::at},
        Field{"direction", &Bird::direction},
        Field{"speed", &Bird::speed},
        Field{"height", &Bird::height},
        Field{"climb", &Bird::climb},
        Field{"turning", &Bird::turning},
        Field{"social_force", &Bird::social_force},
        Field{"effort", &Bird::effort},
        Field{"wing_phase", &Bird::wing_phase},
    };
}

}  // namespace nightjar::flock
