#include "sim/enemies.hpp"

#include "sim/ai/interpreter.hpp"

namespace nightjar {

Enemy starting_enemy(const Mission& mission, int index, Random& random) {
    const EnemySetup& setup = mission.level.enemies[index];
    const Brain& brain = mission.brain_of(index);
    Enemy enemy;
    enemy.at = setup.at;
    if (setup.type.is_ground_mover() && !mission.floor.contains(setup.at)) {
        enemy.at = mission.navmesh_of(index).nearest_ground(setup.at).value_or(setup.at);
    }
    enemy.facing = enemy.journey.resting_heading = setup.facing;
    enemy.health = enemy.knowledge.health = setup.type.stats.health;
    enemy.knowledge.clue = enemy.memory.anchor = enemy.at;
    enemy.memory.countdowns.assign(brain.countdowns.size(), none);
    enemy.memory.random = {random.next()};
    enemy.mind = {.state = brain.start, .roll = enemy.memory.random.fraction()};
    return enemy;
}

int nearest_enemy(const State& state, Vec2 place, float reach, int except) {
    int nearest = none;
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const float gap = distance(place, state.enemies[index].at);
        if (index != except && state.enemies[index].alive() && gap < reach) {
            reach = gap;
            nearest = index;
        }
    }
    return nearest;
}

std::string_view activity_of(const Mission& mission, const State& state, int enemy) {
    if (!state.enemies[enemy].alive()) {
        return "dead";
    }
    return brain_state_of(mission, state, enemy).name;
}

}  // namespace nightjar
