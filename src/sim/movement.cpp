#include "sim/movement.hpp"

#include "core/ticks.hpp"
#include "physics/bodies.hpp"

namespace nightjar {
namespace {

float step_length(const Operative& operative) {
    if (operative.crawling) {
        return 0.55F;
    }
    return operative.running ? 1.3F : 0.95F;
}

}  // namespace

void turn_enemies(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        Enemy& enemy = world.state.enemies[index];
        const float most = world.mission.stats_of(index).turn_rate / ticks_per_second;
        enemy.facing = wrap_heading(enemy.facing + std::clamp(enemy.intent.turn, -most, most));
    }
}

void move_bodies(const World& world) {
    State& state = world.state;
    std::vector<Body> bodies;
    for (const Operative& operative : state.operatives) {
        bodies.push_back({operative.at, operative.velocity, operative_radius, operative.alive()});
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const float radius = world.mission.stats_of(index).body_radius;
        bodies.push_back({state.enemies[index].at, {}, radius, false});
    }

    step_bodies(world.mission.floor, bodies);

    for (int index = 0; index < count_of(state.operatives); ++index) {
        Operative& operative = state.operatives[index];
        operative.steps += distance(operative.at, bodies[index].at) / step_length(operative);
        operative.at = bodies[index].at;
        operative.velocity = bodies[index].velocity;
    }
}

}  // namespace nightjar
