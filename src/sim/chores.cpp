#include "sim/chores.hpp"

#include "sim/abilities/decoy.hpp"
#include "sim/combat/restraints.hpp"
#include "sim/senses/sabotage.hpp"
#include "sim/things/door.hpp"

namespace nightjar::sim {
namespace {

/// Metres between centres. Several helpers may crowd round one comrade.
constexpr float helping_reach = 2;

void free_comrade_in_reach(const World& world, int enemy) {
    const int comrade = comrade_to_help(world.mission, world.state, enemy, helping_reach);
    if (comrade != none) {
        wake(world, comrade, level::Target::enemy(enemy));
    }
}

}  // namespace

int comrade_to_help(const Mission& mission, const State& state, int enemy, float metres) {
    const Vec2 from = state.enemies[enemy].at;
    int nearest = none;
    for (const int body : state.enemies[enemy].knowledge.bodies) {
        const Enemy& comrade = state.enemies[body];
        if (comrade.is_helpless() && comrade.remains == Remains::lying &&
            distance(from, comrade.at) < metres &&
            can_walk_straight_to(mission, state, comrade.at, from)) {
            metres = distance(from, comrade.at);
            nearest = body;
        }
    }
    return nearest;
}

void do_chores(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Intent& intent = world.state.enemies[index].intent;
        if (intent.frees) {
            free_comrade_in_reach(world, index);
        }
        if (intent.restores) {
            see_to_sabotage(world, index);
        }
        if (intent.stops_decoy) {
            stop_decoy_in_reach(world, index);
        }
    }
}

}  // namespace nightjar::sim
