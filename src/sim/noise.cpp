#include "sim/noise.hpp"

#include <algorithm>

#include "vision/sight.hpp"

namespace nightjar {
namespace {

/// The share of its radius that a noise carries through a wall.
constexpr float muffling = 0.5F;
/// Further than any map is wide, even through walls.
constexpr float alarm_radius = 2000;
constexpr float touching_gap = 0.1F;

bool carries_to(const World& world, const Noise& noise, int listener) {
    const Vec2 ear = world.state.enemies[listener].at;
    const float gap = distance(noise.at, ear);
    // A call goes by radio as well as by voice, so it reaches even a deaf machine.
    const float reach =
        noise.radius * (noise.caller == none ? world.mission.stats_of(listener).hearing : 1);
    return gap < reach &&
           (gap < reach * muffling || line_is_clear(world.mission.open_above, noise.at, ear));
}

void take_call(const Noise& call, Enemy& enemy) {
    enemy.senses.called = true;
    enemy.knowledge.clue = call.about;
    if (call.target != none) {
        enemy.knowledge.learn_of(call.target, call.about);
    }
}

}  // namespace

void make_noise(const World& world, int operative, float radius) {
    const Vec2 at = world.state.operatives[operative].at;
    world.state.noises.push_back({at, radius, at});
    world.report({.kind = EventKind::noise,
                  .who = world.operative_id(operative),
                  .at = at,
                  .radius = radius});
}

void send_calls(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Enemy& enemy = world.state.enemies[index];
        const float radius = enemy.intent.alarm ? alarm_radius : enemy.intent.call_radius;
        if (radius > 0) {
            world.state.noises.push_back(
                {enemy.at, radius, enemy.knowledge.clue, index, enemy.knowledge.target});
            world.report({.kind = enemy.intent.alarm ? EventKind::alarm : EventKind::shout,
                          .who = world.enemy_id(index),
                          .at = enemy.at,
                          .radius = radius});
        }
    }
}

void listen(const World& world, int index) {
    Enemy& enemy = world.state.enemies[index];
    const EnemyStats& stats = world.mission.stats_of(index);
    const auto hear = [&](Vec2 place) {
        enemy.senses.heard = true;
        enemy.knowledge.clue = place;
    };
    for (const Operative& operative : world.state.operatives) {
        const float gap = distance(operative.at, enemy.at) - operative_radius - stats.body_radius;
        if (gap < touching_gap && stats.hearing > 0 && operative.alive()) {
            hear(operative.at);
        }
    }
    for (const Noise& noise : world.state.noises) {
        if (noise.caller == index || !carries_to(world, noise, index)) {
            continue;
        }
        if (noise.caller == none) {
            hear(noise.about);
        } else if (!enemy.intent.lock || enemy.knowledge.ticks_unseen > 0) {
            // One who has a target in view trusts its own eyes.
            take_call(noise, enemy);
        }
    }
}

}  // namespace nightjar
