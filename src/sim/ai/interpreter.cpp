#include "sim/ai/interpreter.hpp"

#include <algorithm>

#include "sim/ai/catalogue.hpp"

namespace nightjar::sim {
namespace {

void run_actions(const World& world, int index, const std::vector<level::Call>& calls) {
    Enemy& enemy = world.state.enemies[index];
    for (const level::Call& call : calls) {
        action_table()[call.row].run(
            {{world.mission, world.state, index, call}, enemy.memory, enemy.intent, world.events});
    }
}

void change_state(const World& world, int index, const level::Transition& transition, bool held,
                  const Stimulus& cause) {
    const level::Brain& brain = world.mission.brain_of(index);
    Enemy& enemy = world.state.enemies[index];
    const level::BrainState& from = brain.states[enemy.mind.state];
    const int next = held ? transition.then_state : transition.else_state;
    StateChanged change{
        level::Target::enemy(index), enemy.mind.state, next, transition.number, held, cause};
    for_each_decision(transition.condition, [&](const level::Call& call) {
        change.answers.push_back(
            decision_table()[call.row].holds({world.mission, world.state, index, call}));
    });
    world.report(change);
    run_actions(world, index, from.on_exit);
    run_actions(world, index, transition.actions);
    enemy.mind = {.state = next, .roll = enemy.memory.random.fraction()};
    enemy.memory.has_spot = false;
    enemy.journey = {.goal = enemy.at, .path = {}, .resting_heading = enemy.facing};
    run_actions(world, index, brain.states[next].on_enter);
}

/// Takes the first transition that leads to a state other than `barred`. Returns whether any did.
bool take_first(const World& world, int index, const std::vector<level::Transition>& list,
                int barred, const Stimulus& cause) {
    for (const level::Transition& transition : list) {
        const bool held = holds(world.mission, world.state, index, transition.condition);
        const int next = held ? transition.then_state : transition.else_state;
        if (next != none && next != barred) {
            change_state(world, index, transition, held, cause);
            return true;
        }
    }
    return false;
}

}  // namespace

bool holds(const Mission& mission, const State& state, int enemy,
           const level::Condition& condition) {
    const auto part_holds = [&](const level::Condition& part) {
        return holds(mission, state, enemy, part);
    };
    switch (condition.kind) {
        case level::Condition::Kind::all:
            return std::ranges::all_of(condition.parts, part_holds);
        case level::Condition::Kind::any:
            return std::ranges::any_of(condition.parts, part_holds);
        case level::Condition::Kind::negation:
            return std::ranges::none_of(condition.parts, part_holds);
        case level::Condition::Kind::decision:
            break;
    }
    const level::Call& call = condition.decision;
    return decision_table()[call.row].holds({mission, state, enemy, call});
}

void think(const World& world, std::span<const Stimulus> stimuli) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        Enemy& enemy = world.state.enemies[index];
        const level::Brain& brain = world.mission.brain_of(index);
        if (!enemy.is_active()) {
            continue;
        }
        enemy.intent = {};
        if (++enemy.mind.ticks_in_state == 0) {
            run_actions(world, index, brain.states[enemy.mind.state].on_enter);
        }
        // A transition valid in every state would otherwise restart its own state on every tick.
        if (!brain.states[enemy.mind.state].is_interruptible ||
            !take_first(world, index, brain.transitions, enemy.mind.state, stimuli[index])) {
            take_first(world, index, brain.states[enemy.mind.state].transitions, none,
                       stimuli[index]);
        }
        run_actions(world, index, brain.states[enemy.mind.state].on_tick);
    }
}

const level::BrainState& brain_state_of(const Mission& mission, const State& state, int enemy) {
    return mission.brain_of(enemy).states[state.enemies[enemy].mind.state];
}

const level::Transition& transition_of(const level::Brain& brain, const StateChanged& change) {
    const std::vector<level::Transition>& own = brain.states[change.from].transitions;
    const auto found = std::ranges::find(own, change.transition, &level::Transition::number);
    return found != own.end() ? *found
                              : *std::ranges::find(brain.transitions, change.transition,
                                                   &level::Transition::number);
}

bool is_calm(const Mission& mission, const State& state, int enemy) {
    const level::BrainState& mood = brain_state_of(mission, state, enemy);
    return state.enemies[enemy].is_active() && mood.icon.empty() && !mood.alerted;
}

std::optional<int> countdown_of(const Mission& mission, const State& state, int enemy) {
    int soonest = not_counting;
    for (const level::Transition& transition : brain_state_of(mission, state, enemy).transitions) {
        const level::Call& call = transition.condition.decision;
        if (transition.condition.kind != level::Condition::Kind::decision ||
            decision_table()[call.row].ticks_left == nullptr) {
            continue;
        }
        const int left = decision_table()[call.row].ticks_left({mission, state, enemy, call});
        soonest = std::min(left, soonest);
    }
    return soonest == not_counting ? std::nullopt : std::optional(std::max(soonest, 0));
}

}  // namespace nightjar::sim
