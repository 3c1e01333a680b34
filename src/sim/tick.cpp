#include "sim/tick.hpp"

#include "sim/ai/interpreter.hpp"
#include "sim/bullets.hpp"
#include "sim/flocks.hpp"
#include "sim/movement.hpp"
#include "sim/objectives.hpp"
#include "sim/operatives.hpp"
#include "sim/perception.hpp"

namespace nightjar {

State starting_state(const Mission& mission) {
    const Level& level = mission.level;
    State state;
    state.random = {level.seed};
    for (const OperativeSetup& setup : level.operatives) {
        Operative& operative = state.operatives.emplace_back();
        operative.facing = setup.facing;
        operative.health = setup.type.stats.health;
        place(mission, operative, setup.at);
    }
    for (const EnemySetup& setup : level.enemies) {
        Enemy& enemy = state.enemies.emplace_back();
        enemy.at = setup.at;
        enemy.facing = setup.facing;
        enemy.health = setup.type.stats.health;
        enemy.mind.state = level.brains[setup.type.brain].start;
    }
    state.flocks = starting_flocks(level);
    state.objectives.resize(level.objectives.size());
    return state;
}

void tick(const Mission& mission, State& state, std::span<const Order> orders, Events& events) {
    World world{mission, state, events};
    apply_orders(world, orders);
    perceive(world);
    think(world);
    steer_operatives(world);
    turn_enemies(world);
    move_bodies(world);
    fire_guns(world);
    fly_bullets(world);
    update_flocks(world);
    update_objectives(world);
    ++state.tick;
}

}  // namespace nightjar
