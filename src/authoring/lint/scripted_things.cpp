#include "authoring/lint/scripted_things.hpp"

#include "sim/story/triggers.hpp"

namespace nightjar::authoring {

ScriptedThings::ScriptedThings(const level::Level& level)
    : turned_on(level.things.size()),
      turned_off(level.things.size()),
      unlocked(level.things.size()),
      circuits_set(level.circuits.size()) {
    std::vector<bool> powered(level.circuits.size());
    std::vector<bool> cut(level.circuits.size());
    for (const level::Call* call : sim::trigger_calls(level, "set")) {
        const bool on = call->arguments[1].flag;
        for (const level::Target target : call->arguments[0].targets) {
            (on ? turned_on : turned_off)[target.index] = true;
            const level::ThingSetup& thing = level.things[target.index];
            if (thing.is(level::ThingKind::power_source) && thing.circuit != none) {
                (on ? powered : cut)[thing.circuit] = true;
            }
        }
        for (const int circuit : call->arguments[0].indices) {
            (on ? powered : cut)[circuit] = true;
            circuits_set[circuit] = true;
        }
    }
    for (int index = 0; index < count_of(level.things); ++index) {
        const level::ThingSetup& thing = level.things[index];
        if (thing.circuit == none) {
            continue;
        }
        if (thing.is(level::ThingKind::door)) {
            turned_on[index] = (thing.opens_when_powered ? powered : cut)[thing.circuit];
            turned_off[index] = (thing.opens_when_powered ? cut : powered)[thing.circuit];
        } else if (thing.is(level::ThingKind::power_source) && circuits_set[thing.circuit] &&
                   powered[thing.circuit]) {
            turned_on[index] = true;
        }
    }
    for (const level::Call* call : sim::trigger_calls(level, "unlock")) {
        for (const level::Target door : call->arguments[0].targets) {
            unlocked[door.index] = true;
        }
    }
}

}  // namespace nightjar::authoring
