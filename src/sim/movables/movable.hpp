#pragma once

// The State of a rigid body: a vehicle, a crate, a barrel or a stack of logs.

#include <vector>

#include "core/index.hpp"
#include "nav/chassis.hpp"

namespace nightjar::sim {

/// What a vehicle's driver has in mind.
struct Driving {
    Vec2 goal;
    /// The arcs still ahead, and whether they go all the way.
    std::vector<nav::DriveStep> route;
    bool is_complete = false;
    /// The ticks at which the route was planned, and at which an arc of it was last finished.
    int planned = 0;
    int advanced = 0;
    /// The steering, from -1 (left) to 1.
    float wheel = 0;
    /// How long the vehicle has been held up.
    int blocked_ticks = 0;
    /// While this counts down, the vehicle backs off from what it hit, at `shunt_speed`.
    int shunt_ticks = 0;
    float shunt_speed = 0;
    /// While this counts down, the vehicle works its way back along `Movable::trail`.
    int retrace_ticks = 0;
    /// The least metres that have been left to go, and the plans made since without bettering that.
    float least_left = 0;
    int setbacks = 0;
    /// Whether the direction held on the keys is being taken backwards.
    bool reverses = false;

    [[nodiscard]] bool is_backing_off() const { return shunt_ticks > 0 || retrace_ticks > 0; }
};

constexpr auto fields_of(const Driving* /*tag*/) {
    return std::tuple{
        Field{"goal", &Driving::goal},
        Field{"route", &Driving::route},
        Field{"is_complete", &Driving::is_complete},
        Field{"planned", &Driving::planned},
        Field{"advanced", &Driving::advanced},
        Field{"wheel", &Driving::wheel},
        Field{"blocked_ticks", &Driving::blocked_ticks},
        Field{"shunt_ticks", &Driving::shunt_ticks},
        Field{"shunt_speed", &Driving::shunt_speed},
        Field{"retrace_ticks", &Driving::retrace_ticks},
        Field{"least_left", &Driving::least_left},
        Field{"setbacks", &Driving::setbacks},
        Field{"reverses", &Driving::reverses},
    };
}

struct Movable {
    /// Unless a body is `loose`, it is part of the `WorldGeometry` and costs nothing in a tick.
    enum class Status {
        /// Where the level put it.
        unmoved,
        /// Moving, or about to. A living car is always loose.
        loose,
        parked,
        /// Carried, blown away or indoors.
        absent,
    };

    Status status = Status::unmoved;
    Pose pose;
    Vec2 velocity;
    /// Degrees a second, clockwise.
    float spin = 0;
    int still_ticks = 0;
    /// The operatives aboard, in the order that they boarded. The first one drives.
    std::vector<int> crew;
    Driving driving;
    /// The way that a vehicle came by, with its loops cut out. It is the way out of any wedge.
    std::vector<Pose> trail;
    /// For something that has been let go: how far it has still to roll.
    float metres_to_roll = 0;

    [[nodiscard]] bool is_loose() const { return status == Status::loose; }
    [[nodiscard]] bool is_solid() const { return status != Status::absent; }
    [[nodiscard]] int driver() const { return crew.empty() ? none : crew.front(); }
    /// Metres a second along the body's length, negative in reverse.
    [[nodiscard]] float speed() const { return dot(velocity, direction_of(pose.facing)); }

    void wake() {
        status = Status::loose;
        still_ticks = 0;
    }
};

constexpr auto fields_of(const Movable* /*tag*/) {
    return std::tuple{
        Field{"status", &Movable::status},
        Field{"pose", &Movable::pose},
        Field{"velocity", &Movable::velocity},
        Field{"spin", &Movable::spin},
        Field{"still_ticks", &Movable::still_ticks},
        Field{"crew", &Movable::crew},
        Field{"driving", &Movable::driving},
        Field{"trail", &Movable::trail},
        Field{"metres_to_roll", &Movable::metres_to_roll},
    };
}

}  // namespace nightjar::sim
