#pragma once

// Things are the objects of a level that can be opened, switched, taken or blown up.

#include <optional>
#include <string>

#include "core/enum.hpp"
#include "core/index.hpp"
#include "level/stats.hpp"
#include "level/terrain.hpp"

namespace nightjar::level {

/// Each kind has its rules in `sim/things/`, and its look in `presentation/things.cpp`.
enum class ThingKind { door, power_source, target, pickup, hideout, alarm, lamp };
constexpr auto thing_kind_names = enum_names<ThingKind>;

constexpr bool can_be_destroyed(ThingKind kind) {
    return kind != ThingKind::pickup && kind != ThingKind::hideout;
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

    [[nodiscard]] bool is_destructible() const { return can_be_destroyed(type.kind); }

    /// Whether a point is in an alarm's zone, which always includes the alarm's own post.
    [[nodiscard]] bool covers(Vec2 point) const {
        constexpr float beside_the_post = 2;
        return !zone || contains(*zone, point) || distance(at, point) <= beside_the_post;
    }

    /// The point just outside the thing's body that is nearest to `from`.
    [[nodiscard]] Vec2 side_facing(Vec2 from) const {
        constexpr float standoff = 0.02F;
        if (body.outlines.empty()) {
            return at;
        }
        const Vec2 contact = nearest_on_outline(body, from);
        return contact + limited(from - contact, standoff);
    }
};

}  // namespace nightjar::level
