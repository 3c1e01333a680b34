// Decisions about the level as a whole, which brains and triggers can both make.

#include <algorithm>

#include "sim/ai/catalogue.hpp"
#include "sim/ai/interpreter.hpp"
#include "sim/story/areas.hpp"
#include "sim/story/triggers.hpp"
#include "sim/things/alarm.hpp"

namespace nightjar::sim::decisions {

bool objective_done(const DecisionContext& situation) {
    return situation.state.objectives[situation.argument(0).indices.front()] == Progress::done;
}

bool in_area(const DecisionContext& situation) {
    const State& state = situation.state;
    const level::Shape& area = *situation.argument(0).area;
    const level::Target who = situation.argument(1).target();
    if (who.is_enemy()) {
        const Enemy& enemy = state.enemies[who.index];
        return enemy.is_present() && has_entered(enemy.at, enemy.motion.velocity, area);
    }
    if (who.is_thing()) {
        const Movable& body = state.movables[situation.mission.movable_of(who)];
        return !state.things[who.index].gone && has_entered(body.pose.at, body.velocity, area);
    }
    if (who.is_operative()) {
        return has_entered(state.operatives[who.index], area);
    }
    return std::ranges::any_of(state.operatives, [&](const Operative& operative) {
        return !operative.captive && has_entered(operative, area);
    });
}

bool gone(const DecisionContext& situation) {
    return is_gone(situation.state, situation.argument(0).target());
}

bool down(const DecisionContext& situation) {
    const std::vector<Enemy>& enemies = situation.state.enemies;
    const auto is_down = [](const Enemy& enemy) { return !enemy.alive() || enemy.is_down(); };
    const level::Target who = situation.argument(0).target();
    return who.is_enemy() ? is_down(enemies[who.index]) : std::ranges::any_of(enemies, is_down);
}

bool alarm_rings(const DecisionContext& situation) {
    const State& state = situation.state;
    if (const level::Target alarm = situation.argument(0).target(); alarm.is_thing()) {
        return state.things[alarm.index].on;
    }
    return situation.index == none
               ? is_any_alarm_ringing(situation.mission, state)
               : is_alarm_ringing_at(situation.mission, state, situation.self().at);
}

bool seen(const DecisionContext& situation) {
    const level::Target who = situation.argument(0).target();
    const auto sees_them = [who](const Enemy& enemy) {
        const std::vector<int>& in_sight = enemy.senses.seen;
        return enemy.is_active() &&
               (who.is_operative() ? std::ranges::count(in_sight, who.index) > 0
                                   : !in_sight.empty());
    };
    return who.is_enemy() ? sees_them(situation.state.enemies[who.index])
                          : std::ranges::any_of(situation.state.enemies, sees_them);
}

bool fired(const DecisionContext& situation) {
    return situation.state.triggers[situation.argument(0).indices.front()] == Progress::done;
}

bool overheard(const DecisionContext& situation) {
    const State& state = situation.state;
    const int speaker = situation.argument(0).target().index;
    return is_calm(situation.mission, state, speaker) &&
           std::ranges::any_of(state.operatives, [&](const Operative& operative) {
               return !operative.captive &&
                      distance(operative.at, state.enemies[speaker].at) <= situation.number(1);
           });
}

}  // namespace nightjar::sim::decisions
