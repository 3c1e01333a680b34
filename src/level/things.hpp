#pragma once

// Things are the objects of a level that can be opened, switched, taken or blown up.

#include <optional>
#include <string>

#include "core/enum.hpp"
#include "core/hull.hpp"
#include "core/index.hpp"
#include "level/stats.hpp"
#include "level/terrain.hpp"

namespace nightjar::level {

/// Each kind has its rules in `sim/things/`, and its look in `presentation/things.cpp`.
enum class ThingKind {
    door,
    power_source,
    target,
    pickup,
    hideout,
    alarm,
    vehicle,
    crate,
    hazard,
    lamp
};
constexpr auto thing_kind_names = enum_names<ThingKind>;

constexpr bool can_be_destroyed(ThingKind kind) {
    return kind != ThingKind::pickup && kind != ThingKind::hideout && kind != ThingKind::crate &&
           kind != ThingKind::hazard;
}

struct ThingStats {
    float body_radius = 0;
    float health = 0;
    float blast_radius = 0;
    float seconds = 0;
    float rounds = 0;
    float rifle_rounds = 0;
    float charges = 0;
    float grain = 0;
    float uniforms = 0;
    float healing = 0;
    float mass = 0;
    float width = 0;
    float length = 0;
    float grip = 6;
    float portable = 0;
    float seats = 0;
    float floats = 0;
    float speed = 0;
    float top_speed = 0;
    float acceleration = 3;
    float turning_radius = 4;
    float noise = 0;
    float roll = 0;
    float span = 0;
    float crush_radius = 0;
    float ram_speed = 0;
};

constexpr auto thing_stat_table() {
    using Stats = ThingStats;
    return std::to_array<StatRow<Stats>>({
        {"body_radius", &Stats::body_radius, 0, 5, "Radius of its solid body; 0 for none."},
        {"health", &Stats::health, 0, 1e6,
         "Damage from bullets that destroys it; 0 if only a blast does."},
        {"blast_radius", &Stats::blast_radius, 0, 50, "How far it kills when it is destroyed."},
        {"seconds", &Stats::seconds, 0, 3600,
         "How long an alarm rings, or a door or switch takes to go back; 0 to stay."},
        {"rounds", &Stats::rounds, 0, 1000, "Pistol rounds that a pickup gives."},
        {"rifle_rounds", &Stats::rifle_rounds, 0, 1000, "Rifle rounds that it gives."},
        {"charges", &Stats::charges, 0, 1000, "Charges that it gives."},
        {"grain", &Stats::grain, 0, 1000, "Handfuls of grain that it gives."},
        {"uniforms", &Stats::uniforms, 0, 1, "1 if it gives a uniform."},
        {"healing", &Stats::healing, 0, 1e6, "Health that it gives back."},
        {"mass", &Stats::mass, 0, 1e5, "Kilograms. Above 0 it can move, if it has a size."},
        {"width", &Stats::width, 0, 10, "Metres across, for a box that can move."},
        {"length", &Stats::length, 0, 20, "Metres along the way that it faces."},
        {"grip", &Stats::grip, 0.5, 50,
         "How quickly it stops sliding, in metres a second each second."},
        {"portable", &Stats::portable, 0, 1, "1 if it can be carried. It needs a `mass`."},
        {"seats", &Stats::seats, 0, 8, "How many a vehicle holds."},
        {"floats", &Stats::floats, 0, 1,
         "1 for an open boat, which keeps to deep water and cannot be destroyed."},
        {"speed", &Stats::speed, 0, 12, "A vehicle's usual speed, in metres a second."},
        {"top_speed", &Stats::top_speed, 0, 12, "Its speed when it is told to run."},
        {"acceleration", &Stats::acceleration, 0.5, 20,
         "Metres a second that it gains each second. It brakes twice as hard."},
        {"turning_radius", &Stats::turning_radius, 0.5, 20, "Its tightest turn, in metres."},
        {"noise", &Stats::noise, 0, 200,
         "How far it is heard while driven, rowed, pushed or falling."},
        {"roll", &Stats::roll, 0, 200,
         "How many metres it rolls ahead when let go; 0 if it will not."},
        {"span", &Stats::span, 0, 30, "How far ahead of its winch a load hangs."},
        {"crush_radius", &Stats::crush_radius, 0, 10, "How far that load kills when it falls."},
        {"ram_speed", &Stats::ram_speed, 0, 50,
         "The speed at which a lorry breaks a door down; 0 if none can."},
    });
}

struct ThingType {
    ThingKind kind = ThingKind::target;
    /// The thing's name on the HUD.
    std::string title;
    /// A path in `assets/sprites/`. The sprite's variants end in `_on`, `_off` and `_wreck`.
    std::string sprite;
    /// The type of wall that the thing acts as while it is in the way.
    WallType blocks = WallType::low;
    /// Whether the thing is still an obstacle once destroyed.
    bool leaves_wreck = true;
    ThingStats stats;
};

/// How many metres outside its body a thing is seen, reached and struck.
constexpr float standoff = 0.02F;

struct ThingSetup {
    std::string id;
    /// The thing's type, with the level's overrides applied.
    ThingType type;
    Vec2 at;
    float facing = 0;
    /// The ground that the thing takes up. No outlines if it can be walked over.
    Shape body;
    /// Whether a door starts open, or a power source or a lamp starts on.
    bool starts_on = false;
    /// The circuit that the thing supplies or depends on, in `Level::circuits`; or `none`.
    int circuit = none;

    /// Whether a door on a circuit is opened by power, or shut by it.
    bool opens_when_powered = true;
    bool locked = false;
    /// The pickup that unlocks a locked door, or `none`.
    int key = none;

    /// For a lamp: its index in `Terrain::lamps`.
    int lamp = none;

    /// Where an alarm is heard. An alarm with no zone is heard everywhere.
    std::optional<Shape> zone;

    [[nodiscard]] bool is(ThingKind kind) const { return type.kind == kind; }

    /// Whether this is a door that anyone on foot can open, guards too.
    [[nodiscard]] bool is_plain_door() const {
        return is(ThingKind::door) && circuit == none && !locked;
    }

    /// A boat is spared, since those aboard would have nowhere to go.
    [[nodiscard]] bool is_destructible() const { return can_be_destroyed(type.kind) && !floats(); }
    [[nodiscard]] bool floats() const { return is(ThingKind::vehicle) && type.stats.floats > 0; }

    /// The thing's shape, if it can move. `at`, `facing` and `body` are then only its start.
    [[nodiscard]] std::optional<Hull> hull() const {
        const ThingStats& stats = type.stats;
        const bool is_fixture =
            is(ThingKind::door) || is(ThingKind::pickup) || is(ThingKind::hideout);
        if (stats.mass == 0 || is_fixture) {
            return std::nullopt;
        }
        if (stats.width > 0 && stats.length > 0) {
            return box_hull(stats.width, stats.length);
        }
        return stats.body_radius > 0 ? std::optional(round_hull(stats.body_radius)) : std::nullopt;
    }

    [[nodiscard]] bool is_portable() const {
        return type.stats.portable > 0 && hull() && !is(ThingKind::vehicle);
    }

    /// Whether a lorry can break the thing down, or knock it aside.
    [[nodiscard]] bool is_rammable() const {
        return is(ThingKind::door) ? type.stats.ram_speed > 0 : hull() && !is(ThingKind::vehicle);
    }

    /// Where a hazard's load hangs.
    [[nodiscard]] Vec2 load_at() const { return at + direction_of(facing) * type.stats.span; }

    /// Whether a point is in an alarm's zone, which always includes the alarm's own post.
    [[nodiscard]] bool covers(Vec2 point) const {
        constexpr float beside_the_post = 2;
        return !zone || contains(*zone, point) || distance(at, point) <= beside_the_post;
    }

    /// The point just outside the thing's body that is nearest to `from`.
    [[nodiscard]] Vec2 side_facing(Vec2 from) const {
        if (body.outlines.empty()) {
            return at;
        }
        const Vec2 contact = nearest_on_outline(body, from);
        return contact + limited(from - contact, standoff);
    }
};

}  // namespace nightjar::level
