#include "sim/site/things.hpp"

#include "core/ticks.hpp"
#include "sim/site/explosives.hpp"
#include "sim/site/obstacles.hpp"
#include "sim/site/thing_rules.hpp"
#include "sim/things/power_source.hpp"

namespace nightjar::sim {
namespace {

/// The delay before an explosive thing blows up, so that a row of barrels goes up one by one.
constexpr int ticks_to_catch_fire = ticks_per_second / 4;

bool is_jammed(const World& world, int thing) {
    const auto rule = rules_of(world.mission.level.things[thing].type.kind).is_jammed;
    return rule != nullptr && rule(world.mission, world.state, thing);
}

void run_out(const World& world, int index) {
    const level::ThingSetup& setup = world.mission.level.things[index];
    Thing& thing = world.state.things[index];
    if (thing.gone) {
        for (Operative& operative : world.state.operatives) {
            operative.load = operative.load == index ? none : operative.load;
        }
        const level::Target self = level::Target::thing(index);
        explode(world, self, place_of(world.mission, world.state, self),
                setup.type.stats.blast_radius);
    } else if (is_jammed(world, index)) {
        thing.ticks_left = 1;
    } else {
        set_thing(world, index, !thing.on);
    }
}

}  // namespace

const ThingRules& rules_of(level::ThingKind kind) {
    static const auto table =
        for_all_values<level::ThingKind>([]<level::ThingKind Kind> { return thing_rules<Kind>(); });
    return table[static_cast<int>(kind)];
}

void start_things(const Mission& mission, State& state) {
    for (const level::ThingSetup& setup : mission.level.things) {
        state.things.emplace_back().on = starts_on(mission.level, setup);
    }
    for (int circuit = 0; circuit < count_of(mission.level.circuits); ++circuit) {
        state.circuits.push_back(starts_powered(mission.level, circuit) ? Power::on : Power::off);
    }
    state.removed_obstacles = mission.starting_geometry().removed_obstacles();
}

void set_thing(const World& world, int thing, bool on, level::Target by) {
    world.state.things[thing].on = on;
    world.state.things[thing].ticks_left = 0;
    world.state.things[thing].changed = world.state.tick;
    const ThingRules& rules = rules_of(world.mission.level.things[thing].type.kind);
    world.report(
        ThingChanged{level::Target::thing(thing), on ? rules.turned_on : rules.turned_off, by});
}

void toggle_thing(const World& world, int operative, int index) {
    const level::ThingSetup& setup = world.mission.level.things[index];
    Thing& thing = world.state.things[index];
    set_thing(world, index, !thing.on, level::Target::operative(operative));
    if (thing.on != setup.starts_on) {
        thing.ticks_left = to_ticks(setup.type.stats.seconds);
    }
}

void force_thing(const World& world, int index, bool on) {
    Thing& thing = world.state.things[index];
    if (thing.gone) {
        return;
    }
    if (thing.on == on) {
        thing.ticks_left = 0;
    } else if (!on && is_jammed(world, index)) {
        thing.ticks_left = 1;
    } else {
        set_thing(world, index, on);
        update_obstacles(world);
    }
}

void destroy_thing(const World& world, int thing, level::Target by) {
    const bool explodes = world.mission.level.things[thing].type.stats.blast_radius > 0;
    world.state.things[thing].gone = true;
    world.state.things[thing].on = false;
    world.state.things[thing].changed = world.state.tick;
    world.state.things[thing].ticks_left = explodes ? ticks_to_catch_fire : 0;
    world.report(ThingChanged{level::Target::thing(thing), ThingChange::destroyed, by});
}

bool is_shootable(const Mission& mission, const State& state, int thing) {
    const level::ThingSetup& setup = mission.level.things[thing];
    return !state.things[thing].gone && setup.is_destructible() && setup.type.stats.health > 0 &&
           (setup.type.stats.body_radius > 0 || setup.hull());
}

void update_things(const World& world) {
    for (int index = 0; index < count_of(world.state.things); ++index) {
        Thing& thing = world.state.things[index];
        const bool is_due = thing.ticks_left == 1;
        thing.ticks_left = std::max(thing.ticks_left - 1, 0);
        if (is_due) {
            run_out(world, index);
        }
    }
    update_circuits(world);
    for (int index = 0; index < count_of(world.state.things); ++index) {
        const auto on_tick = rules_of(world.mission.level.things[index].type.kind).on_tick;
        if (on_tick != nullptr && !world.state.things[index].gone) {
            on_tick(world, index);
        }
    }
    update_obstacles(world);
}

}  // namespace nightjar::sim
