#include "sim/story/triggers.hpp"

#include <utility>

#include "core/ticks.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar::sim {
namespace {

void fire_trigger(const World& world, int index) {
    const level::Trigger& trigger = world.mission.level.triggers[index];
    world.state.triggers[index] = Progress::done;
    world.state.trigger_timers[index].due = none;
    world.state.trigger_timers[index].last_fired = world.state.tick;
    if (!trigger.id.empty()) {
        world.report(Triggered{index});
    }
    for (const level::Call& call : trigger.actions) {
        action_table()[call.row].run_in_trigger({world, call});
    }
}

void update_trigger(const World& world, int index) {
    const level::Trigger& trigger = world.mission.level.triggers[index];
    State& state = world.state;
    TriggerTimer& timer = state.trigger_timers[index];
    const bool has_fired = state.triggers[index] == Progress::done;
    if (has_fired && !trigger.repeats && trigger.period == 0) {
        return;
    }
    const bool is_met = holds(world.mission, state, none, trigger.condition);
    const bool was_met = std::exchange(timer.was_met, is_met);
    if (is_met && timer.due == none) {
        if (!was_met) {
            timer.due = state.tick + to_ticks(trigger.delay);
        } else if (trigger.period > 0 &&
                   state.tick - timer.last_fired >= to_ticks(trigger.period)) {
            timer.due = state.tick;
        }
    }
    if (timer.due != none && timer.due <= state.tick) {
        fire_trigger(world, index);
        // The actions may have undone the condition, which another trigger could restore unseen.
        timer.was_met = is_met && holds(world.mission, state, none, trigger.condition);
    }
}

}  // namespace

bool is_gone(const State& state, level::Target target) {
    return target.is_enemy() ? state.enemies[target.index].is_eliminated()
                             : state.things[target.index].gone;
}

void update_triggers(const World& world) {
    State& state = world.state;
    state.trigger_timers.resize(state.triggers.size());
    for (int index = 0; index < count_of(state.triggers) && state.outcome == Outcome::playing;
         ++index) {
        update_trigger(world, index);
    }
}

bool is_loss_due(const Mission& mission, State state, int ticks) {
    const int lose = row_index(action_table(), "lose");
    const int deadline = state.tick + ticks;
    for (int index = 0; index < count_of(state.trigger_timers); ++index) {
        const level::Trigger& trigger = mission.level.triggers[index];
        if (std::ranges::count(trigger.actions, lose, &level::Call::row) == 0) {
            continue;
        }
        const int due = state.trigger_timers[index].due;
        state.tick = deadline - to_ticks(trigger.delay);
        if (due != none ? due <= deadline : holds(mission, state, none, trigger.condition)) {
            return true;
        }
    }
    return false;
}

std::vector<const level::Call*> trigger_calls(const level::Level& level, std::string_view action) {
    const int row = row_index(action_table(), action);
    std::vector<const level::Call*> calls;
    for (const level::Trigger& trigger : level.triggers) {
        for (const level::Call& call : trigger.actions) {
            if (call.row == row) {
                calls.push_back(&call);
            }
        }
    }
    return calls;
}

std::vector<std::string> trigger_texts(const level::Level& level, std::string_view action) {
    std::vector<std::string> texts;
    for (const level::Call* call : trigger_calls(level, action)) {
        texts.push_back(call->arguments.front().word);
    }
    return texts;
}

bool has_a_goal(const level::Level& level) {
    return !level.objectives.empty() || !trigger_calls(level, "win").empty();
}

}  // namespace nightjar::sim
