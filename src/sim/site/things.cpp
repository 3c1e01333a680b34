#include "sim/site/things.hpp"

#include "core/ticks.hpp"
#include "sim/site/circuits.hpp"
#include "sim/site/clearings.hpp"
#include "sim/site/doors.hpp"
#include "sim/site/explosives.hpp"

namespace nightjar {
namespace {

/// A row of barrels goes up one by one, and not all at once.
constexpr int ticks_to_catch_fire = ticks_per_second / 4;

void report_change(const World& world, int index, std::string to, Target by) {
    const ThingSetup& setup = world.mission.level.things[index];
    world.report({.kind = EventKind::thing,
                  .who = setup.id,
                  .by = world.id(by),
                  .to = std::move(to),
                  .at = setup.at});
}

void run_out(const World& world, int index) {
    const ThingSetup& setup = world.mission.level.things[index];
    Thing& thing = world.state.things[index];
    if (thing.gone) {
        explode(world, Target::thing(index), setup.at, setup.type.stats.blast_radius);
    } else if (setup.is(ThingKind::door) &&
               is_doorway_occupied(world.mission, world.state, index)) {
        thing.ticks_left = 1;
    } else {
        set_thing(world, index, !thing.on);
    }
}

}  // namespace

void start_things(const Mission& mission, State& state) {
    for (const ThingSetup& setup : mission.level.things) {
        state.things.emplace_back().on = starts_on(mission.level, setup);
    }
    for (int circuit = 0; circuit < count_of(mission.level.circuits); ++circuit) {
        state.circuits.push_back(starts_powered(mission.level, circuit) ? Power::on : Power::off);
    }
    state.clearings = mission.starting_layout().clearings();
}

void set_thing(const World& world, int thing, bool on, Target by) {
    world.state.things[thing].on = on;
    world.state.things[thing].ticks_left = 0;
    if (world.mission.level.things[thing].is(ThingKind::door)) {
        report_change(world, thing, on ? "open" : "shut", by);
    } else {
        report_change(world, thing, on ? "on" : "off", by);
    }
}

void destroy_thing(const World& world, int thing, Target by) {
    const bool explodes = world.mission.level.things[thing].type.stats.blast_radius > 0;
    world.state.things[thing].gone = true;
    world.state.things[thing].on = false;
    world.state.things[thing].ticks_left = explodes ? ticks_to_catch_fire : 0;
    report_change(world, thing, "destroyed", by);
}

bool is_shootable(const Mission& mission, const State& state, int thing) {
    const ThingSetup& setup = mission.level.things[thing];
    return !state.things[thing].gone && setup.is_destructible() && setup.type.stats.health > 0 &&
           setup.type.stats.body_radius > 0;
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
    update_doors(world);
    update_clearings(world);
}

}  // namespace nightjar
