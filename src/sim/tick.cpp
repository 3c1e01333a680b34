#include "sim/tick.hpp"

#include "sim/ai/interpreter.hpp"
#include "sim/bullets.hpp"
#include "sim/enemies.hpp"
#include "sim/flocks.hpp"
#include "sim/movement.hpp"
#include "sim/noise.hpp"
#include "sim/objectives.hpp"
#include "sim/operatives.hpp"
#include "sim/perception.hpp"
#include "sim/travel/travel.hpp"

namespace nightjar {

State starting_state(const Mission& mission) {
    const Level& level = mission.level;
    State state;
    state.random = {level.seed};
    for (const OperativeSetup& setup : level.operatives) {
        Operative& operative = state.operatives.emplace_back();
        operative.facing = setup.facing;
        operative.health = setup.type.stats.health;
        operative.rounds = static_cast<int>(setup.type.stats.rounds);
        place(mission, operative, setup.at);
    }
    for (int index = 0; index < count_of(level.enemies); ++index) {
        state.enemies.push_back(starting_enemy(mission, index, state.random));
    }
    state.flocks = starting_flocks(level);
    state.objectives.resize(level.objectives.size());
    return state;
}

void tick(const Mission& mission, State& state, std::span<const Order> orders, Events& events) {
    const World world{mission, state, events};
    apply_orders(world, orders);
    perceive(world);
    think(world);
    send_calls(world);
    steer_operatives(world);
    steer_enemies(world);
    move_bodies(world);
    fire_guns(world);
    fly_bullets(world);
    update_flocks(world);
    update_objectives(world);
    ++state.tick;
}

}  // namespace nightjar
