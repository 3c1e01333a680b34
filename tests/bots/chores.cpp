#include "bots/chores.hpp"

#include "bots/threats.hpp"
#include "sim/story/objectives.hpp"

namespace nightjar::bots {
namespace {

constexpr float any_walk = std::numeric_limits<float>::max();
constexpr float longest_walk_for_supplies = 5;

sim::Order order_to_use(int who, int thing) {
    return {.who = who, .kind = level::OrderKind::use, .target = level::Target::thing(thing)};
}

/// A shut door that a leg passes through, or `none`.
int shut_door_on(const Turn& turn, Segment leg) {
    const auto is_crossed = [leg](const Polygon& outline) { return crosses(outline, leg); };
    for (const int door : turn.mission.doors) {
        const sim::Thing& thing = turn.state.things[door];
        if (!thing.on && !thing.gone &&
            std::ranges::any_of(turn.mission.level.things[door].body.outlines, is_crossed)) {
            return door;
        }
    }
    return none;
}

bool does_circuit_bar(const Turn& turn, int circuit, Segment leg) {
    const level::Level& level = turn.mission.level;
    if (const int door = shut_door_on(turn, leg);
        door != none && level.things[door].circuit == circuit) {
        return true;
    }
    for (int enemy = 0; enemy < count_of(level.enemies); ++enemy) {
        // Someone who is already under the gun does better to run on.
        if (level.enemies[enemy].circuit == circuit && turn.state.enemies[enemy].is_active() &&
            is_armed(turn, enemy) && overlooks(turn, enemy, leg.to) &&
            !overlooks(turn, enemy, leg.from)) {
            return true;
        }
    }
    return false;
}

/// The last milestone whose task is aimed at a target, or `none`.
int last_aimed_at(std::span<const Milestone> milestones, level::Target target) {
    int index = count_of(milestones) - 1;
    while (index != none && !(milestones[index].task && milestones[index].task->target == target)) {
        --index;
    }
    return index;
}

std::optional<sim::Order> any_attack_on(const Turn& turn, level::Target target) {
    using enum level::OrderKind;
    for (const level::OrderKind weapon : {rifle, shoot, knife, charge}) {
        for (const int who : turn.unclaimed()) {
            const sim::Order attack{.who = who, .kind = weapon, .target = target};
            if (turn.can_do(attack, any_walk)) {
                return attack;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

bool is_in_effect(const Turn& turn, const Milestone& milestone) {
    const level::Target target = milestone.task->target;
    if (target.is_thing()) {
        const sim::Thing& thing = turn.state.things[target.index];
        const bool is_toggled =
            milestone.task->kind == level::OrderKind::use &&
            !turn.mission.level.things[target.index].is(level::ThingKind::pickup) &&
            !turn.mission.level.things[target.index].is(level::ThingKind::vehicle);
        return thing.gone || (is_toggled && thing.on == milestone.leaves_on);
    }
    if (target.is_enemy()) {
        return !turn.state.enemies[target.index].alive();
    }
    return target.is_operative() && !turn.state.operatives[target.index].captive;
}

std::optional<sim::Order> door_to_open(const Turn& turn, int who, Vec2 waypoint) {
    const int door = shut_door_on(turn, {turn.place_of(who), waypoint});
    if (door != none && turn.can_do(order_to_use(who, door), any_walk)) {
        return order_to_use(who, door);
    }
    return std::nullopt;
}

int switch_to_redo(const Turn& turn, std::span<const Milestone> passed, int who,
                   const Waypoint& waypoint) {
    const std::vector<level::ThingSetup>& things = turn.mission.level.things;
    if (turn.state.circuits == waypoint.circuits) {
        return none;
    }
    for (int thing = 0; thing < count_of(things); ++thing) {
        const int circuit = things[thing].circuit;
        if (!things[thing].is(level::ThingKind::power_source) || circuit == none ||
            turn.state.circuits[circuit] == waypoint.circuits[circuit]) {
            continue;
        }
        const int last = last_aimed_at(passed, level::Target::thing(thing));
        if (last != none && !is_in_effect(turn, passed[last]) &&
            does_circuit_bar(turn, circuit, {turn.place_of(who), waypoint.at})) {
            return last;
        }
    }
    return none;
}

std::optional<sim::Order> task_to_meet(const Turn& turn, std::span<const Milestone> passed,
                                       const level::Objective& objective) {
    const bool needs_force = objective.kind == level::ObjectiveKind::destroy ||
                             objective.kind == level::ObjectiveKind::eliminate;
    for (const level::Target target : objective.targets) {
        if (sim::is_target_done(turn.state, objective, target)) {
            continue;
        }
        const int last = last_aimed_at(passed, target);
        if (last != none && turn.can_do(*passed[last].task, any_walk)) {
            return passed[last].task;
        }
        if (needs_force) {
            return any_attack_on(turn, target);
        }
    }
    return std::nullopt;
}

std::optional<sim::Order> supplies_to_take(const Turn& turn, int who) {
    const sim::Operative& self = turn.state.operatives[who];
    const level::OperativeStats& full = turn.mission.operative_stats(who);
    for (int thing = 0; thing < count_of(turn.state.things); ++thing) {
        const level::ThingSetup& setup = turn.mission.level.things[thing];
        const level::ThingStats& gift = setup.type.stats;
        const bool is_wanted =
            (gift.healing > 0 && self.health < full.health) ||
            (gift.rounds > 0 && static_cast<float>(self.supplies.rounds) < full.rounds) ||
            (gift.rifle_rounds > 0 &&
             static_cast<float>(self.supplies.rifle_rounds) < full.rifle_rounds);
        if (is_wanted && !turn.state.things[thing].gone &&
            distance(self.at, setup.at) < longest_walk_for_supplies &&
            turn.can_do(order_to_use(who, thing), longest_walk_for_supplies)) {
            return order_to_use(who, thing);
        }
    }
    return std::nullopt;
}

}  // namespace nightjar::bots
