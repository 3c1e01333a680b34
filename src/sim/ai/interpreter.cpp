#include "sim/ai/interpreter.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/ai/catalogue.hpp"

namespace nightjar {
namespace {

bool holds(const World& world, int enemy, const Condition& condition) {
    const auto part_holds = [&](const Condition& part) { return holds(world, enemy, part); };
    switch (condition.kind) {
        case Condition::Kind::all:
            return std::ranges::all_of(condition.parts, part_holds);
        case Condition::Kind::any:
            return std::ranges::any_of(condition.parts, part_holds);
        case Condition::Kind::negation:
            return std::ranges::none_of(condition.parts, part_holds);
        case Condition::Kind::decision:
            break;
    }
    const Call& call = condition.decision;
    return decision_table()[call.row].holds({world.mission, world.state, enemy, call});
}

void run_actions(const World& world, int index, const std::vector<Call>& calls) {
    Enemy& enemy = world.state.enemies[index];
    for (const Call& call : calls) {
        action_table()[call.row].run(
            {{world.mission, world.state, index, call}, enemy.memory, enemy.intent, world.events});
    }
}

void change_state(const World& world, int index, const Transition& transition, bool held) {
    const Brain& brain = world.mission.brain_of(index);
    Enemy& enemy = world.state.enemies[index];
    const BrainState& from = brain.states[enemy.mind.state];
    const int next = held ? transition.then_state : transition.else_state;
    const Condition& tested = transition.condition;
    world.report(
        {.kind = next == enemy.mind.state ? EventKind::reentered : EventKind::state,
         .who = world.enemy_id(index),
         .from = from.name,
         .to = brain.states[next].name,
         .why = describe(held ? tested : Condition{Condition::Kind::negation, {}, {tested}}),
         .transition = transition.number});
    run_actions(world, index, from.on_exit);
    run_actions(world, index, transition.actions);
    enemy.mind = {.state = next, .roll = enemy.memory.random.fraction()};
    enemy.memory.has_spot = false;
    enemy.journey = {.goal = enemy.at, .path = {}, .resting_heading = enemy.facing};
    run_actions(world, index, brain.states[next].on_enter);
}

/// Takes the first transition that names a state, other than `barred`. Returns whether one did.
bool take_first(const World& world, int index, const std::vector<Transition>& list, int barred) {
    for (const Transition& transition : list) {
        const bool held = holds(world, index, transition.condition);
        const int next = held ? transition.then_state : transition.else_state;
        if (next != none && next != barred) {
            change_state(world, index, transition, held);
            return true;
        }
    }
    return false;
}

std::string describe_decision(const Call& call) {
    std::string text(decision_table()[call.row].name);
    for (const Argument& argument : call.arguments) {
        if (argument.stat != none) {
            text += fmt::format(" {}", enemy_stat_table()[argument.stat].name);
        } else {
            text +=
                argument.word.empty() ? fmt::format(" {}", argument.number) : " " + argument.word;
        }
    }
    return text;
}

std::string describe_parts(const Condition& condition, std::string_view separator) {
    std::string text;
    for (const Condition& part : condition.parts) {
        text += text.empty() ? "" : separator;
        text += part.parts.size() > 1 ? fmt::format("({})", describe(part)) : describe(part);
    }
    return text;
}

}  // namespace

void think(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        Enemy& enemy = world.state.enemies[index];
        const Brain& brain = world.mission.brain_of(index);
        if (!enemy.is_active()) {
            continue;
        }
        enemy.intent = {};
        if (++enemy.mind.ticks_in_state == 0) {
            run_actions(world, index, brain.states[enemy.mind.state].on_enter);
        }
        // A transition valid in every state would otherwise restart its own state on every tick.
        if (!take_first(world, index, brain.transitions, enemy.mind.state)) {
            take_first(world, index, brain.states[enemy.mind.state].transitions, none);
        }
        run_actions(world, index, brain.states[enemy.mind.state].on_tick);
    }
}

const BrainState& brain_state_of(const Mission& mission, const State& state, int enemy) {
    return mission.brain_of(enemy).states[state.enemies[enemy].mind.state];
}

std::optional<int> countdown_of(const Mission& mission, const State& state, int enemy) {
    int soonest = not_counting;
    for (const Transition& transition : brain_state_of(mission, state, enemy).transitions) {
        const Call& call = transition.condition.decision;
        if (transition.condition.kind != Condition::Kind::decision ||
            decision_table()[call.row].ticks_left == nullptr) {
            continue;
        }
        const int left = decision_table()[call.row].ticks_left({mission, state, enemy, call});
        soonest = std::min(left, soonest);
    }
    return soonest == not_counting ? std::nullopt : std::optional(std::max(soonest, 0));
}

std::string describe(const Condition& condition) {
    switch (condition.kind) {
        case Condition::Kind::all:
            return describe_parts(condition, " and ");
        case Condition::Kind::any:
            return describe_parts(condition, " or ");
        case Condition::Kind::negation:
            return "not " + describe_parts(condition, "");
        case Condition::Kind::decision:
            break;
    }
    return describe_decision(condition.decision);
}

}  // namespace nightjar
