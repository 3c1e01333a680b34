#include "sim/senses/noise.hpp"

#include <algorithm>

#include "sim/senses/clues.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/things/alarm.hpp"
#include "sim/things/door.hpp"

namespace nightjar::sim {
namespace {

/// Metres that a radio call carries: further than any map is wide, even through walls.
constexpr float radio_radius = 2000;
constexpr float touching_gap = 0.1F;

void take_call(const State& state, const Noise& call, Enemy& enemy) {
    enemy.senses.called = true;
    enemy.knowledge.clue = call.about;
    if (call.caller == none) {
        return;
    }
    if (call.target != none) {
        enemy.knowledge.learn_of(call.target, call.about);
    }
    for (const int body : state.enemies[call.caller].knowledge.bodies) {
        enemy.knowledge.learn_of_body(body);
    }
}

void call_out(const World& world, int index, float radius) {
    const Enemy& enemy = world.state.enemies[index];
    world.state.noises.push_back({.kind = Noise::Kind::call,
                                  .at = enemy.at,
                                  .radius = radius,
                                  .about = enemy.knowledge.clue,
                                  .caller = index,
                                  .target = enemy.knowledge.subject_of_clue()});
}

/// On a site with no alarms of its own, word goes by radio to everyone.
void raise_alarm(const World& world, int index) {
    const Enemy& enemy = world.state.enemies[index];
    if (!has_alarms(world.mission.level)) {
        call_out(world, index, radio_radius);
    } else if (!ring_alarms(world, level::Target::enemy(index), enemy.at, enemy.knowledge.clue)) {
        return;
    }
    world.report(AlarmRaised{level::Target::enemy(index), enemy.at});
}

}  // namespace

bool reaches(const WorldGeometry& geometry, Vec2 from, float radius, Vec2 place) {
    const float gap = distance(from, place);
    return gap < radius &&
           (gap < radius * muffling || vision::line_is_clear(geometry.open_above(), from, place));
}

bool carries_to(const Mission& mission, const State& state, const Noise& noise, int listener) {
    const Vec2 ear = state.enemies[listener].at;
    if (noise.alarm != none) {
        return mission.level.things[noise.alarm].covers(ear);
    }
    // A call goes by radio as well as by voice, and birds are seen, so both reach the deaf.
    const bool needs_ears = noise.kind == Noise::Kind::sound || noise.kind == Noise::Kind::lure;
    const float keenness = needs_ears ? mission.stats_of(listener).hearing : 1;
    const float radius = noise.radius * keenness;
    return distance(noise.at, ear) < radius &&
           reaches(geometry_of(mission, state), exposed_place(mission, state, noise.at, ear),
                   radius, ear);
}

void make_noise(const World& world, const NoiseMade& noise, Noise::Kind kind) {
    if (noise.radius > 0) {
        world.state.noises.push_back(
            {.kind = kind, .at = noise.at, .radius = noise.radius, .about = noise.at});
        world.report(noise);
    }
}

Stimulus stimulus_of(const Noise& noise) {
    return {noise.kind == Noise::Kind::call ? Stimulus::Kind::call : Stimulus::Kind::noise,
            noise.caller == none ? level::Target{} : level::Target::enemy(noise.caller), noise.at,
            noise.radius};
}

void send_calls(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Enemy& enemy = world.state.enemies[index];
        if (enemy.intent.alarm) {
            raise_alarm(world, index);
        }
        if (enemy.intent.call_radius > 0) {
            call_out(world, index, enemy.intent.call_radius);
            world.report(Shouted{level::Target::enemy(index), enemy.at, enemy.intent.call_radius});
        }
    }
}

Stimulus listen(const World& world, int index) {
    Enemy& enemy = world.state.enemies[index];
    const level::EnemyStats& stats = world.mission.stats_of(index);
    Stimulus sound;
    std::optional<Stimulus> call;
    const auto hear = [&](Vec2 place, const Stimulus& stimulus) {
        sound = stimulus;
        enemy.senses.heard = true;
        enemy.knowledge.clue = place;
    };
    for (int other = 0; other < count_of(world.state.operatives); ++other) {
        const Vec2 at = world.state.operatives[other].at;
        const float gap = distance(at, enemy.at) - level::operative_radius - stats.body_radius;
        if (gap < touching_gap && stats.hearing > 0 &&
            is_noticeable(world.mission, world.state, index, other)) {
            hear(at, {Stimulus::Kind::contact, level::Target::operative(other), at});
        }
    }
    for (const Noise& noise : world.state.noises) {
        if (noise.caller == index || !carries_to(world.mission, world.state, noise, index)) {
            continue;
        }
        if (noise.kind == Noise::Kind::sound) {
            hear(noise.about, stimulus_of(noise));
        } else if (noise.kind == Noise::Kind::wings) {
            enemy.senses.sees_birds_rise = true;
            enemy.knowledge.flock = noise.flock;
            if (stats.hearing > 0) {
                hear(noise.about, stimulus_of(noise));
            }
        } else if (noise.kind == Noise::Kind::lure) {
            hear(place_to_inspect(world, index, noise.about), stimulus_of(noise));
        } else if (!enemy.intent.lock || enemy.knowledge.ticks_unseen > 0) {
            // An enemy with its target in view ignores calls, and trusts its own eyes.
            take_call(world.state, noise, enemy);
            call = stimulus_of(noise);
        }
    }
    return call.value_or(sound);
}

}  // namespace nightjar::sim
