#include "authoring/lint/scripted_things.hpp"

#include "sim/story/triggers.hpp"

namespace nightjar::authoring {
namespace {

/// For each thing, whether a trigger could turn it one way, by name or through its circuit.
std::vector<bool> things_turned(const level::Level& level, bool on) {
    std::vector<bool> things(level.things.size());
    std::vector<bool> powered(level.circuits.size());
    std::vector<bool> cut(level.circuits.size());
    for (const level::Call* call : sim::trigger_calls(level, "set")) {
        const bool sets_on = call->arguments[1].flag;
        std::vector<bool>& circuits = sets_on ? powered : cut;
        for (const level::Target target : call->arguments[0].targets) {
            things[target.index] = things[target.index] || sets_on == on;
            const level::ThingSetup& thing = level.things[target.index];
            if (thing.is(level::ThingKind::power_source) && thing.circuit != none) {
                circuits[thing.circuit] = true;
            }
        }
        for (const int circuit : call->arguments[0].indices) {
            circuits[circuit] = true;
        }
    }
    for (int index = 0; index < count_of(level.things); ++index) {
        const level::ThingSetup& thing = level.things[index];
        const bool needs_power = thing.opens_when_powered == on;
        if (thing.circuit != none && (needs_power ? powered : cut)[thing.circuit]) {
            things[index] = true;
        }
    }
    return things;
}

}  // namespace

ScriptedThings::ScriptedThings(const level::Level& level)
    : turned_on(things_turned(level, true)),
      turned_off(things_turned(level, false)),
      unlocked(level.things.size()),
      circuits_set(level.circuits.size()) {
    for (const level::Call* call : sim::trigger_calls(level, "set")) {
        for (const int circuit : call->arguments[0].indices) {
            circuits_set[circuit] = true;
        }
    }
    for (const level::Call* call : sim::trigger_calls(level, "unlock")) {
        for (const level::Target door : call->arguments[0].targets) {
            unlocked[door.index] = true;
        }
    }
}

}  // namespace nightjar::authoring
