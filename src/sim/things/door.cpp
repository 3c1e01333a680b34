#include "sim/things/door.hpp"

#include "core/ticks.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/movement.hpp"
#include "sim/site/thing_rules.hpp"
#include "sim/site/things.hpp"
#include "sim/things/power_source.hpp"

namespace nightjar::sim {
namespace {

/// A guard opens a door this many metres before he would walk into it.
constexpr float opening_distance = 0.8F;
/// Sight and paths take a door to be a few millimetres larger than it is.
constexpr float door_seal = 0.01F;
constexpr int ticks_held_open = 3 * ticks_per_second / 2;

bool touches(const level::Shape& door, Vec2 centre, float radius) {
    return contains(grown(door.bounds, radius), centre) &&
           (contains(door, centre) || distance(centre, nearest_on_outline(door, centre)) < radius);
}

/// The point at which the line from `place`, inside a door, towards `from` leaves the door.
Vec2 face_towards(const level::Shape& door, Vec2 place, Vec2 from) {
    constexpr float stride = 2 * door_seal;
    for (nav::Path line{from}; !line.empty() && touches(door, place, door_seal);) {
        place = nav::advance_along(line, place, stride);
    }
    return place;
}

bool is_about_to_pass(const World& world, int index, const level::Shape& door) {
    const Enemy& enemy = world.state.enemies[index];
    const float radius = world.mission.stats_of(index).body_radius;
    if (world.mission.type_of(index).movement != level::Movement::walk || !enemy.is_travelling() ||
        !touches(door, enemy.at, radius + opening_distance)) {
        return false;
    }
    constexpr int samples = 4;
    nav::Path path = enemy.journey.path;
    Vec2 ahead = enemy.at;
    for (int sample = 0; sample < samples; ++sample) {
        ahead = nav::advance_along(path, ahead, opening_distance / samples);
        // A path along the wall keeps a whole radius clear, and does not count.
        if (touches(door, ahead, 0.9F * radius)) {
            return true;
        }
    }
    return false;
}

void let_guards_through(const World& world, int door) {
    Thing& thing = world.state.things[door];
    const bool was_left_open = thing.on && thing.ticks_left == 0;
    for (int enemy = 0; enemy < count_of(world.state.enemies) && !was_left_open; ++enemy) {
        if (is_about_to_pass(world, enemy, world.mission.level.things[door].body)) {
            if (!thing.on) {
                set_thing(world, door, true, level::Target::enemy(enemy));
            }
            thing.ticks_left = ticks_held_open;
        }
    }
}

/// Whether anyone is in a doorway, since a door must never shut on them.
bool is_doorway_occupied(const Mission& mission, const State& state, int door) {
    const level::Shape& doorway = mission.level.things[door].body;
    const auto is_in_it = [&](const physics::Body& body) {
        return body.is_movable() && touches(doorway, body.at, 0.9F * body.radius);
    };
    // A captive, or someone in a hideout, would later step out inside the door.
    const auto would_be_shut_in = [&](const Operative& operative) {
        return contains(doorway, operative.at);
    };
    for (int index = 0; index < count_of(state.movables); ++index) {
        const PlacedHull hull = hull_now(mission, state, index);
        if (state.movables[index].is_solid() && overlap(hull.bounds(), doorway.bounds) &&
            hull.gap_to(edges_of(doorway.outlines)) < -physics::deepest_overlap) {
            return true;
        }
    }
    return std::ranges::any_of(bodies_of(mission, state), is_in_it) ||
           std::ranges::any_of(state.operatives, would_be_shut_in);
}

void follow_power(const World& world, int door) {
    const level::ThingSetup& setup = world.mission.level.things[door];
    const bool should_open = is_powered(world.state, setup.circuit) == setup.opens_when_powered;
    if (should_open != world.state.things[door].on &&
        (should_open || !is_doorway_occupied(world.mission, world.state, door))) {
        set_thing(world, door, should_open);
    }
}

void update_door(const World& world, int door) {
    const level::ThingSetup& setup = world.mission.level.things[door];
    if (setup.circuit != none) {
        follow_power(world, door);
    } else if (setup.is_plain_door()) {
        let_guards_through(world, door);
    }
}

std::optional<level::Refusal> check_door(const OrderContext& request, int door) {
    const level::ThingSetup& setup = request.mission.level.things[door];
    if (setup.circuit != none) {
        return level::Refusal::door_is_powered;
    }
    if (is_locked(setup, request.state.things[door]) &&
        (setup.key == none || !request.state.things[setup.key].gone)) {
        return setup.key == none ? level::Refusal::door_is_locked : level::Refusal::door_needs_key;
    }
    return refusal_if(is_doorway_occupied(request.mission, request.state, door),
                      level::Refusal::doorway_occupied);
}

void use_door(const World& world, int operative, int door) {
    world.state.things[door].is_unlocked = world.mission.level.things[door].locked;
    toggle_thing(world, operative, door);
}

}  // namespace

Vec2 exposed_place(const Mission& mission, const State& state, Vec2 place, Vec2 from) {
    for (const int index : mission.doors) {
        const level::ThingSetup& door = mission.level.things[index];
        if (touches(door.body, place, door_seal) &&
            !std::ranges::binary_search(state.removed_obstacles.things, index)) {
            return face_towards(door.body, place, from);
        }
    }
    const int cover = movable_at(mission, state, place, door_seal);
    return cover == none || state.movables[cover].is_loose()
               ? place
               : hull_now(mission, state, cover).nearest_to(from, level::standoff);
}

bool can_walk_straight_to(const Mission& mission, const State& state, Vec2 place, Vec2 from) {
    const Segment way{from, exposed_place(mission, state, place, from)};
    return !geometry_of(mission, state).floor().first_exit(way);
}

template <>
ThingRules thing_rules<level::ThingKind::door>() {
    return {.check_use = check_door,
            .use = use_door,
            .on_tick = update_door,
            .is_jammed = is_doorway_occupied,
            .turned_on = ThingChange::open,
            .turned_off = ThingChange::shut};
}

}  // namespace nightjar::sim
