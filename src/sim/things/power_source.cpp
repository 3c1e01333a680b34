#include "sim/things/power_source.hpp"

#include "sim/enemies.hpp"
#include "sim/site/thing_rules.hpp"
#include "sim/site/things.hpp"

namespace nightjar::sim {

void update_circuits(const World& world) {
    const level::Level& level = world.mission.level;
    State& state = world.state;
    std::vector<Power> circuits(state.circuits.size(), Power::on);
    for (int index = 0; index < count_of(level.things); ++index) {
        const level::ThingSetup& setup = level.things[index];
        if (setup.is(level::ThingKind::power_source) && setup.circuit != none &&
            !state.things[index].on) {
            circuits[setup.circuit] = Power::off;
        }
    }
    for (const int circuit : state.cut_circuits) {
        circuits[circuit] = Power::off;
    }
    for (int circuit = 0; circuit < count_of(circuits); ++circuit) {
        if (circuits[circuit] != state.circuits[circuit]) {
            world.report(PowerChanged{circuit, circuits[circuit]});
        }
    }
    state.circuits = std::move(circuits);

    for (int index = 0; index < count_of(state.enemies); ++index) {
        if (state.enemies[index].alive() && !state.enemies[index].is_off_the_map()) {
            const bool has_power = is_powered(state, level.enemies[index].circuit);
            set_duty(world, index, has_power ? Duty::active : Duty::unpowered);
        }
    }
}

void force_circuit(const World& world, int circuit, bool on) {
    std::erase(world.state.cut_circuits, circuit);
    if (!on) {
        world.state.cut_circuits.push_back(circuit);
        return;
    }
    for (int index = 0; index < count_of(world.state.things); ++index) {
        const level::ThingSetup& setup = world.mission.level.things[index];
        if (setup.is(level::ThingKind::power_source) && setup.circuit == circuit) {
            force_thing(world, index, true);
        }
    }
}

template <>
ThingRules thing_rules<level::ThingKind::power_source>() {
    return {.use = toggle_thing};
}

}  // namespace nightjar::sim
