#include "sim/perception.hpp"

#include <algorithm>

namespace nightjar {
namespace {

bool is_visible(const World& world, const Cone& cone, int index) {
    const Operative& operative = world.state.operatives[index];
    const Mission& mission = world.mission;
    const Region& open = operative.crawling ? mission.open_below : mission.open_above;
    return world.state.outcome != Outcome::won && operative.alive() &&
           sees(open, cone, operative.at);
}

void look(const World& world, int index, const Cone& cone) {
    Senses& senses = world.state.enemies[index].senses;
    std::vector<int> seen;
    for (int operative = 0; operative < count_of(world.state.operatives); ++operative) {
        if (!is_visible(world, cone, operative)) {
            continue;
        }
        seen.push_back(operative);
        if (!std::ranges::binary_search(senses.seen, operative)) {
            world.report({.kind = EventKind::seen,
                          .who = world.enemy_id(index),
                          .target = world.operative_id(operative)});
        }
    }
    senses.seen = std::move(seen);
}

/// It keeps a target that it can see or has locked on to, and otherwise takes the nearest it sees.
void choose_target(const World& world, Enemy& enemy, Cone cone) {
    Senses& senses = enemy.senses;
    Memory& memory = enemy.memory;
    cone.fov = full_turn;
    senses.target_in_reach = memory.target != none && is_visible(world, cone, memory.target);
    const bool holds_target = std::ranges::binary_search(senses.seen, memory.target) ||
                              (enemy.intent.lock && senses.target_in_reach);
    if (!holds_target) {
        if (senses.seen.empty()) {
            return;
        }
        memory.target = std::ranges::min(senses.seen, {}, [&](int operative) {
            return distance(enemy.at, world.state.operatives[operative].at);
        });
        senses.target_in_reach = true;
    }
    memory.target_at = world.state.operatives[memory.target].at;
    memory.target_velocity = world.state.operatives[memory.target].velocity;
}

}  // namespace

bool is_alerted(const Mission& mission, const State& state, int enemy) {
    return mission.brain_of(enemy).states[state.enemies[enemy].mind.state].alerted;
}

Cone cone_of(const Mission& mission, const State& state, int enemy) {
    const EnemyStats& stats = mission.stats_of(enemy);
    const float factor = is_alerted(mission, state, enemy) ? stats.alerted_factor : 1;
    return {state.enemies[enemy].at, state.enemies[enemy].facing,
            std::min(stats.fov * factor, full_turn), stats.range * factor};
}

void perceive(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Cone cone = cone_of(world.mission, world.state, index);
        look(world, index, cone);
        choose_target(world, world.state.enemies[index], cone);
    }
}

}  // namespace nightjar
