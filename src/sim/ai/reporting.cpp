// Taking news to a comrade or an alarm, and choosing who does.

#include <ranges>

#include "sim/ai/catalogue.hpp"
#include "sim/enemies.hpp"
#include "sim/things/alarm.hpp"

namespace nightjar::sim {
namespace {

/// A path that ends within this many metres of a guard or an alarm has reached it.
constexpr float near_enough = 2;

/// The other enemies who are armed and on foot, nearest first.
std::vector<int> guards_by_distance(const DecisionContext& situation) {
    std::vector<int> guards;
    for (int other = 0; other < count_of(situation.state.enemies); ++other) {
        const level::EnemyType& type = situation.mission.type_of(other);
        if (other != situation.index && situation.state.enemies[other].is_active() &&
            !type.is_machine() && type.stats.fire_interval > 0) {
            guards.push_back(other);
        }
    }
    std::ranges::stable_sort(guards, {}, [&](int guard) {
        return distance(situation.self().at, situation.state.enemies[guard].at);
    });
    return guards;
}

/// The guard who is the shortest walk away, or `none` if none of the nearest can be reached.
int guard_to_tell(const DecisionContext& situation) {
    constexpr int most_tried = 12;
    int best = none;
    float shortest = std::numeric_limits<float>::max();
    for (const int guard : guards_by_distance(situation) | std::views::take(most_tried)) {
        const Vec2 at = situation.state.enemies[guard].at;
        const nav::Path path = situation.path_to(at);
        if (distance(path.back(), at) < near_enough && length_of(path) < shortest) {
            shortest = length_of(path);
            best = guard;
        }
    }
    return best;
}

bool could_run_for_alarm(const DecisionContext& situation, int enemy) {
    const Enemy& self = situation.state.enemies[enemy];
    return self.is_active() && self.senses.has_news() && !self.senses.is_fighting() &&
           situation.mission.stats_of(enemy).runs_for_alarm > 0;
}

bool can_walk_to(const DecisionContext& situation, int enemy, Vec2 place) {
    const nav::Path path = enemy_path(situation.mission, situation.state.removed_obstacles, enemy,
                                      situation.state.enemies[enemy].at, place);
    return distance(path.back(), place) < near_enough;
}

int alarm_of(const DecisionContext& situation, int enemy) {
    return alarm_to_raise(situation.mission, situation.state, situation.state.enemies[enemy].at);
}

}  // namespace

namespace decisions {

bool guard_within(const DecisionContext& situation) {
    const std::vector<int> guards = guards_by_distance(situation);
    return !guards.empty() &&
           distance(situation.self().at, situation.state.enemies[guards.front()].at) <=
               situation.number(0);
}

bool alarm_is_sought(const DecisionContext& situation) {
    const int alarm = alarm_of(situation, situation.index);
    return alarm != none && std::ranges::any_of(situation.state.enemies, [&](const Enemy& other) {
               return other.intent.seeks_alarm &&
                      other.memory.spot == situation.mission.level.things[alarm].at;
           });
}

bool is_alarm_runner(const DecisionContext& situation) {
    if (!could_run_for_alarm(situation, situation.index)) {
        return false;
    }
    const int alarm = alarm_of(situation, situation.index);
    if (alarm == none || alarm_is_sought(situation)) {
        return false;
    }
    const Vec2 post = situation.mission.level.things[alarm].at;
    for (int other = 0; other < count_of(situation.state.enemies); ++other) {
        if (could_run_for_alarm(situation, other) && alarm_of(situation, other) == alarm &&
            distance(situation.state.enemies[other].at, post) <
                distance(situation.self().at, post) &&
            can_walk_to(situation, other, post)) {
            return false;
        }
    }
    return can_walk_to(situation, situation.index, post);
}

}  // namespace decisions

namespace actions {

void go_to_ally(const ActionContext& agent) {
    const int ally =
        nearest_enemy(agent.state, agent.self().at, std::numeric_limits<float>::max(), agent.index);
    agent.go_to(ally == none ? agent.self().at : agent.state.enemies[ally].at, agent.number(0));
}

void go_to_guard(const ActionContext& agent) {
    int& guard = agent.memory.guard_to_tell;
    if (!agent.memory.has_spot || (guard != none && !agent.state.enemies[guard].is_active())) {
        guard = guard_to_tell(agent);
        agent.memory.has_spot = true;
    }
    agent.go_to(guard == none ? agent.self().at : agent.state.enemies[guard].at, agent.number(0));
}

void go_to_alarm(const ActionContext& agent) {
    // The alarm is chosen once, because the way there may leave its zone.
    if (!agent.memory.has_spot) {
        const int alarm = alarm_of(agent, agent.index);
        agent.pick_spot(alarm == none ? agent.self().at : agent.mission.level.things[alarm].at);
    }
    agent.intent.seeks_alarm = true;
    agent.go_to(agent.memory.spot, agent.number(0));
}

}  // namespace actions
}  // namespace nightjar::sim
