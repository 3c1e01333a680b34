#include "sim/things/alarm.hpp"

#include "core/ticks.hpp"
#include "sim/enemies.hpp"
#include "sim/site/arrivals.hpp"
#include "sim/site/thing_rules.hpp"
#include "sim/site/things.hpp"
#include "sim/site/wariness.hpp"
#include "sim/things/power_source.hpp"

namespace nightjar::sim {
namespace {

bool works(const Mission& mission, const State& state, int thing) {
    const level::ThingSetup& setup = mission.level.things[thing];
    return setup.is(level::ThingKind::alarm) && !state.things[thing].gone &&
           is_powered(state, setup.circuit);
}

void send_out(const World& world, int index, const Thing& alarm) {
    const Vec2 door = world.state.enemies[index].at;
    if (is_door_clear(world, index)) {
        set_duty(world, index, Duty::active);
        world.state.noises.push_back({.kind = Noise::Kind::call,
                                      .at = door,
                                      .radius = room_at_the_door,
                                      .about = alarm.clue});
    }
}

bool is_back_at_barracks(const World& world, int index) {
    const Enemy& enemy = world.state.enemies[index];
    return !enemy.is_wary && enemy.restraint == Restraint::free &&
           enemy.mind.state == world.mission.brain_of(index).start &&
           distance(enemy.at, world.mission.level.enemies[index].at) < room_at_the_door;
}

}  // namespace

bool has_alarms(const level::Level& level) {
    return std::ranges::any_of(level.things, [](const level::ThingSetup& thing) {
        return thing.is(level::ThingKind::alarm);
    });
}

bool is_any_alarm_ringing(const Mission& mission, const State& state) {
    for (int index = 0; index < count_of(state.things); ++index) {
        if (mission.level.things[index].is(level::ThingKind::alarm) && state.things[index].on) {
            return true;
        }
    }
    return false;
}

bool is_alarm_ringing_at(const Mission& mission, const State& state, Vec2 place) {
    for (int index = 0; index < count_of(state.things); ++index) {
        const level::ThingSetup& setup = mission.level.things[index];
        if (setup.is(level::ThingKind::alarm) && state.things[index].on && setup.covers(place)) {
            return true;
        }
    }
    return false;
}

int alarm_to_raise(const Mission& mission, const State& state, Vec2 place) {
    const std::vector<level::ThingSetup>& things = mission.level.things;
    int nearest = none;
    for (int index = 0; index < count_of(things); ++index) {
        if (works(mission, state, index) && !state.things[index].on &&
            things[index].covers(place) &&
            (nearest == none ||
             distance(place, things[index].at) < distance(place, things[nearest].at))) {
            nearest = index;
        }
    }
    return nearest;
}

bool ring_alarm(const World& world, int thing, level::Target by, Vec2 clue) {
    if (!works(world.mission, world.state, thing)) {
        return false;
    }
    const level::ThingSetup& setup = world.mission.level.things[thing];
    Thing& alarm = world.state.things[thing];
    if (!alarm.on) {
        set_thing(world, thing, true, by);
    }
    alarm.ticks_left = std::max(to_ticks(setup.type.stats.seconds), 1);
    alarm.clue = clue;
    make_zone_wary(world, thing);
    world.state.noises.push_back(
        {.kind = Noise::Kind::call,
         .at = setup.at,
         .about = clue,
         .caller = by.is_enemy() ? by.index : none,
         .target = by.is_enemy() ? world.state.enemies[by.index].knowledge.subject_of_clue() : none,
         .alarm = thing});
    return true;
}

bool ring_alarms(const World& world, level::Target by, Vec2 place, Vec2 clue) {
    bool has_rung = false;
    for (int index = 0; index < count_of(world.state.things); ++index) {
        if (world.mission.level.things[index].covers(place) && ring_alarm(world, index, by, clue)) {
            has_rung = true;
        }
    }
    return has_rung;
}

void update_alarms(const World& world) {
    State& state = world.state;
    for (int index = 0; index < count_of(state.things); ++index) {
        if (world.mission.level.things[index].is(level::ThingKind::alarm) &&
            state.things[index].on && !works(world.mission, state, index)) {
            set_thing(world, index, false);
        }
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const int alarm = world.mission.level.enemies[index].reserve_of;
        if (alarm == none || !state.enemies[index].alive()) {
            continue;
        }
        const bool is_inside = state.enemies[index].duty == Duty::reserve;
        if (is_inside && state.things[alarm].on) {
            send_out(world, index, state.things[alarm]);
        } else if (!state.things[alarm].on && is_back_at_barracks(world, index)) {
            set_duty(world, index, Duty::reserve);
        }
    }
}

/// Only enemies, blasts and triggers set an alarm off. The squad can only destroy it, or cut its
/// power.
template <>
ThingRules thing_rules<level::ThingKind::alarm>() {
    return {};
}

}  // namespace nightjar::sim
