#include "sim/routes.hpp"

namespace nightjar::sim {

int leader_of(const level::Level& level, const State& state, int enemy) {
    return state.enemies[enemy].given_route == none ? level.enemies[enemy].leader : none;
}

const level::Route& route_of(const level::Level& level, const State& state, int enemy) {
    const int leader = leader_of(level, state, enemy);
    const int guide = leader == none ? enemy : leader;
    if (const int given = state.enemies[guide].given_route; given != none) {
        return level.routes[given];
    }
    const level::EnemySetup& setup = level.enemies[guide];
    // A leader who is dead cannot become wary, but whoever has taken over can.
    const bool is_wary = state.enemies[guide].is_wary || state.enemies[enemy].is_wary;
    return is_wary && !setup.wary_route.empty() ? setup.wary_route : setup.route;
}

void restart_route(Enemy& enemy) {
    enemy.memory.waypoint = 0;
    enemy.memory.rested_before = enemy.journey.resting_ticks;
    enemy.ghost.waypoint = 0;
    enemy.ghost.must_set_off = true;
}

void give_route(const World& world, int enemy, int route) {
    State& state = world.state;
    state.enemies[enemy].given_route = route;
    for (int index = 0; index < count_of(state.enemies); ++index) {
        if (index == enemy || leader_of(world.mission.level, state, index) == enemy) {
            restart_route(state.enemies[index]);
        }
    }
}

}  // namespace nightjar::sim
