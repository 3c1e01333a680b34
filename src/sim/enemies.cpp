#include "sim/enemies.hpp"

namespace nightjar::sim {

Vec2 standing_place(const WorldGeometry& geometry, const level::EnemyType& type, Vec2 place) {
    return type.is_ground_mover() && !geometry.floor().contains(place)
               ? geometry.navmesh_for(type).nearest_ground(place).value_or(place)
               : place;
}

Enemy starting_enemy(const Mission& mission, int index, Random& random) {
    const level::EnemySetup& setup = mission.level.enemies[index];
    const level::Brain& brain = mission.brain_of(index);
    Enemy enemy;
    enemy.at = standing_place(mission.starting_geometry(), setup.type, setup.at);
    if (setup.starts_absent) {
        enemy.duty = Duty::absent;
    } else if (setup.reserve_of != none) {
        enemy.duty = Duty::reserve;
    } else if (!starts_powered(mission.level, setup.circuit)) {
        enemy.duty = Duty::unpowered;
    }
    enemy.facing = enemy.journey.resting_heading = setup.facing;
    enemy.health = enemy.knowledge.health = setup.type.stats.health;
    enemy.knowledge.clue = enemy.memory.anchor = enemy.at;
    enemy.memory.countdowns.assign(brain.countdowns.size(), none);
    enemy.memory.random = {random.next()};
    enemy.mind = {brain.start, none, enemy.memory.random.fraction()};
    return enemy;
}

void stop_thinking(Enemy& enemy) {
    enemy.senses = {};
    enemy.knowledge = {};
    enemy.knowledge.health = enemy.health;
    enemy.knowledge.clue = enemy.at;
    enemy.intent = {};
    enemy.journey = {.goal = enemy.at, .path = {}, .resting_heading = enemy.facing};
    enemy.motion = {};
}

void restart_brain(const World& world, int index) {
    Enemy& enemy = world.state.enemies[index];
    stop_thinking(enemy);
    enemy.mind = {world.mission.brain_of(index).start, none, enemy.mind.roll};
}

void set_duty(const World& world, int index, Duty duty) {
    Enemy& enemy = world.state.enemies[index];
    if (enemy.duty == duty) {
        return;
    }
    enemy.duty = duty;
    restart_brain(world, index);
    world.report(DutyChanged{level::Target::enemy(index), duty});
}

int nearest_enemy(const State& state, Vec2 place, float reach, int except) {
    int nearest = none;
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const float gap = distance(place, state.enemies[index].at);
        if (index != except && state.enemies[index].is_present() && gap < reach) {
            reach = gap;
            nearest = index;
        }
    }
    return nearest;
}

}  // namespace nightjar::sim
