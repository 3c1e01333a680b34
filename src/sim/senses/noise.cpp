#include "sim/senses/noise.hpp"

#include <algorithm>

#include "sim/geometry/sightlines.hpp"
#include "sim/site/wariness.hpp"
#include "sim/things/alarm.hpp"
#include "sim/things/door.hpp"

namespace nightjar::sim {
namespace {

/// Metres that a radio call carries: further than any map is wide, even through walls.
constexpr float radio_radius = 2000;

/// What multiplies a noise's radius for a listener.
float keenness_for(Noise::Kind kind, const level::EnemyStats& stats) {
    switch (kind) {
        case Noise::Kind::call:
        case Noise::Kind::wings:
            // A call goes by radio as well as by voice, and birds are seen, so both reach the deaf.
            return 1;
        case Noise::Kind::danger:
            return std::max(stats.hearing, stats.danger_hearing);
        case Noise::Kind::stone:
            return stats.ignores_stones > 0 ? 0 : stats.hearing;
        case Noise::Kind::traffic:
            return 0;
        case Noise::Kind::sound:
        case Noise::Kind::lure:
            break;
    }
    return stats.hearing;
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
        make_wary(world, enemy.at);
    } else if (!ring_alarms(world, level::Target::enemy(index), enemy.at, enemy.knowledge.clue)) {
        return;
    }
    world.report(AlarmRaised{level::Target::enemy(index), enemy.at});
}

}  // namespace

bool reaches(const WorldGeometry& geometry, Vec2 from, float radius, Vec2 place) {
    const float gap = distance(from, place);
    return gap < radius &&
           (gap < radius * muffling || is_in_sight(geometry, from, place, Subject::air));
}

bool carries_to(const Mission& mission, const State& state, const Noise& noise, int listener) {
    const Vec2 ear = state.enemies[listener].at;
    if (noise.alarm != none) {
        return mission.level.things[noise.alarm].covers(ear);
    }
    const float radius = noise.radius * keenness_for(noise.kind, mission.stats_of(listener));
    return distance(noise.at, ear) < radius &&
           reaches(geometry_of(mission, state), exposed_place(mission, state, noise.at, ear),
                   radius, ear);
}

void make_noise(const World& world, const NoiseMade& noise, Noise details) {
    if (noise.radius > 0) {
        details.at = noise.at;
        details.radius = noise.radius;
        details.about = details.caller == none ? noise.at : details.about;
        world.state.noises.push_back(details);
        world.report(noise);
    }
}

void make_danger_noise(const World& world, int enemy, float radius, NoiseMade::Cause cause) {
    const Enemy& self = world.state.enemies[enemy];
    make_noise(world, {level::Target::enemy(enemy), self.at, radius, cause},
               {.kind = Noise::Kind::danger, .about = self.knowledge.clue, .caller = enemy});
}

Stimulus stimulus_of(const Noise& noise) {
    return {noise.kind == Noise::Kind::call ? Stimulus::Kind::call : Stimulus::Kind::noise,
            noise.caller == none ? level::Target{} : level::Target::enemy(noise.caller), noise.at,
            noise.radius};
}

void call_everyone_to(const World& world, Vec2 clue) {
    world.state.noises.push_back(
        {.kind = Noise::Kind::call, .at = clue, .radius = radio_radius, .about = clue});
    make_wary(world, clue);
}

void send_calls(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Enemy& enemy = world.state.enemies[index];
        if (enemy.intent.alarm) {
            raise_alarm(world, index);
        }
        make_danger_noise(world, index, enemy.intent.scream_radius, NoiseMade::Cause::scream);
        if (enemy.intent.call_radius > 0) {
            call_out(world, index, enemy.intent.call_radius);
            world.report(Shouted{level::Target::enemy(index), enemy.at, enemy.intent.call_radius});
        }
    }
}

}  // namespace nightjar::sim
