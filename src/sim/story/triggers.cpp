#include "sim/story/triggers.hpp"

#include "core/ticks.hpp"
#include "sim/story/areas.hpp"

namespace nightjar::sim {
namespace {

bool is_due(const State& state, const level::Trigger& trigger) {
    const auto is_inside = [&](const Operative& operative) {
        return !operative.captive && has_entered(operative, *trigger.area);
    };
    return state.tick >= to_ticks(trigger.seconds) &&
           (trigger.after == none || state.objectives[trigger.after] == Progress::done) &&
           (trigger.gone.is_nothing() || is_gone(state, trigger.gone)) &&
           (trigger.alarm == none || state.things[trigger.alarm].on) &&
           (!trigger.area || std::ranges::any_of(state.operatives, is_inside));
}

}  // namespace

bool is_gone(const State& state, level::Target target) {
    return target.is_enemy() ? state.enemies[target.index].is_eliminated()
                             : state.things[target.index].gone;
}

void update_triggers(const World& world) {
    State& state = world.state;
    for (int index = 0; index < count_of(state.triggers); ++index) {
        const level::Trigger& trigger = world.mission.level.triggers[index];
        if (state.outcome != Outcome::playing || state.triggers[index] == Progress::done ||
            !is_due(state, trigger)) {
            continue;
        }
        state.triggers[index] = Progress::done;
        if (!trigger.text.empty()) {
            world.report(MessageShown{index});
        }
        if (trigger.is_checkpoint) {
            world.report(CheckpointRequested{});
        }
    }
}

}  // namespace nightjar::sim
