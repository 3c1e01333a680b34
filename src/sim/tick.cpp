#include "sim/tick.hpp"

#include <cassert>

#include "sim/abilities/chat.hpp"
#include "sim/ai/interpreter.hpp"
#include "sim/birds/flocks.hpp"
#include "sim/birds/moods.hpp"
#include "sim/chores.hpp"
#include "sim/combat/bullets.hpp"
#include "sim/combat/restraints.hpp"
#include "sim/enemies.hpp"
#include "sim/invariants.hpp"
#include "sim/movables/motion.hpp"
#include "sim/movement.hpp"
#include "sim/senses/clues.hpp"
#include "sim/senses/comrades.hpp"
#include "sim/senses/noise.hpp"
#include "sim/senses/perception.hpp"
#include "sim/senses/scent.hpp"
#include "sim/site/arrivals.hpp"
#include "sim/site/obstacles.hpp"
#include "sim/site/things.hpp"
#include "sim/site/wariness.hpp"
#include "sim/squad/gadgets.hpp"
#include "sim/squad/operatives.hpp"
#include "sim/squad/swimming.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/squad/walking.hpp"
#include "sim/story/objectives.hpp"
#include "sim/story/triggers.hpp"
#include "sim/things/alarm.hpp"
#include "sim/travel/climbing.hpp"
#include "sim/travel/travel.hpp"

namespace nightjar::sim {
namespace {

void lay_trails(State& state) {
    state.record.trails.resize(state.operatives.size());
    for (int index = 0; index < count_of(state.operatives); ++index) {
        extend(state.record.trails[index], state.operatives[index].at);
    }
}

}  // namespace

State starting_state(const Mission& mission, const Difficulty& difficulty) {
    const level::Level& level = mission.level;
    State state;
    state.random = {level.seed};
    state.difficulty = difficulty;
    start_things(mission, state);
    for (int index = 0; index < count_of(level.operatives); ++index) {
        state.operatives.push_back(starting_operative(mission, state, index));
    }
    for (int index = 0; index < count_of(level.enemies); ++index) {
        state.enemies.push_back(starting_enemy(mission, index, state.random));
    }
    state.movables = starting_movables(mission, state);
    state.flocks = starting_flocks(level);
    state.objectives = starting_objectives(level);
    state.triggers.resize(level.triggers.size());
    return state;
}

void tick(const Mission& mission, State& state, std::span<const Order> orders, Events& events) {
    const World world{mission, state, events};
    apply_orders(world, orders);
    follow_plans(world);
    pursue_tasks(world);
    update_chats(world);
    update_restraints(world);
    update_gadgets(world);
    update_things(world);
    choose_moods(world);
    walk_ghosts(world);
    const std::vector<Stimulus> stimuli = perceive(world);
    think(world, stimuli);
    do_chores(world);
    send_calls(world);
    steer_operatives(world);
    steer_enemies(world);
    move_movables(world);
    move_bodies(world);
    update_swimmers(world);
    fire_guns(world);
    fly_bullets(world);
    finish_climbs(world);
    update_obstacles(world);
    fade_footprints(world);
    fade_scents(world);
    move_flocks(world);
    spread_wariness(world);
    update_alarms(world);
    bring_in_summoned(world);
    update_objectives(world);
    update_triggers(world);
    lay_trails(state);
    ++state.tick;
    assert(find_broken_invariant(mission.level, state, Completeness::partial).empty());
}

}  // namespace nightjar::sim
