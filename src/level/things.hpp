#pragma once

// The parts of a site that can be opened, switched, taken or blown up.

#include <optional>
#include <string>

#include "core/enum.hpp"
#include "core/index.hpp"
#include "level/stats.hpp"
#include "level/terrain.hpp"

namespace nightjar {

/// Each kind has its rules in `sim/things/`, and its look in `presentation/things.cpp`.
enum class ThingKind { door, power_source, target, pickup, hideout, alarm };
constexpr auto thing_kind_names = enum_names<ThingKind>;

constexpr bool can_be_destroyed(ThingKind kind) {
    return kind != ThingKind::pickup && kind != ThingKind::hideout;
}

struct ThingType {
    ThingKind kind = ThingKind::target;
    /// What the HUD calls it.
    std::string title;
    /// A path in `assets/sprites/`. Variants of it end in `_on`, `_off` and `_wreck`.
    std::string sprite;
    /// What it stops while it is in the way.
    WallType blocks = WallType::low;
    /// Once destroyed, it is still in the way.
    bool leaves_wreck = true;
    ThingStats stats;
};

struct ThingSetup {
    std::string id;
    /// Its type, with the level's overrides applied.
    ThingType type;
    Vec2 at;
    float facing = 0;
    /// The ground that it takes up. It has no outlines if it can be walked over.
    Shape body;
    /// A door that starts open, or a power source that starts on.
    bool starts_on = false;
    /// An index into `Level::circuits`: the one that it supplies, or depends on.
    int circuit = none;

    /// For a door on a circuit.
    bool opens_when_powered = true;
    bool locked = false;
    /// The pickup that unlocks it.
    int key = none;

    /// Where an alarm is heard. Without one, that is everywhere.
    std::optional<Shape> zone;

    [[nodiscard]] bool is(ThingKind kind) const { return type.kind == kind; }

    /// Anyone on foot can open it, guards too.
    [[nodiscard]] bool is_plain_door() const {
        return is(ThingKind::door) && circuit == none && !locked;
    }

    [[nodiscard]] bool is_destructible() const { return can_be_destroyed(type.kind); }

    /// An alarm's zone always takes in its own post.
    [[nodiscard]] bool covers(Vec2 point) const {
        constexpr float beside_the_post = 2;
        return !zone || contains(*zone, point) || distance(at, point) <= beside_the_post;
    }

    /// The place on its surface that is nearest to `from`.
    [[nodiscard]] Vec2 side_facing(Vec2 from) const {
        constexpr float standoff = 0.02F;
        if (body.outlines.empty()) {
            return at;
        }
        const Vec2 contact = nearest_on_outline(body, from);
        return contact + limited(from - contact, standoff);
    }
};

}  // namespace nightjar
