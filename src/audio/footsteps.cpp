// The part of `Soundscape` that follows walkers, swimmers and climbers.

#include <utility>

#include <fmt/format.h>

#include "audio/listener.hpp"
#include "audio/site_sounds.hpp"
#include "audio/soundscape.hpp"
#include "core/ticks.hpp"

namespace nightjar::audio {
namespace {

constexpr int footstep_variants = 3;

}  // namespace

void Soundscape::play_footsteps(const render::Scene& scene) {
    steps_heard_.resize(scene.state.operatives.size());
    for (int index = 0; index < count_of(steps_heard_); ++index) {
        const sim::Operative& operative = scene.state.operatives[index];
        const int steps = static_cast<int>(operative.steps);
        if (std::exchange(steps_heard_[index], steps) != steps - 1 ||
            operative.climb.is_under_way()) {
            continue;
        }
        if (operative.is_swimming()) {
            // A stroke takes as long as three steps of a crawl, and makes no sound under water.
            if (steps % 3 == 0 && !operative.is_under_water()) {
                audio_device_.play(fmt::format("stroke_{}", steps % 2),
                                   heard_from(scene, operative.at, quiet_reach),
                                   Priority::background);
            }
            continue;
        }
        const level::Surface surface = surface_at(scene.mission.level.terrain, operative.at);
        const std::string_view sound = operative.crawling ? "crawl" : footstep_on(surface);
        SoundPlacement placement = heard_from(scene, operative.at, quiet_reach);
        placement.volume *= operative.running ? 1 : 0.65F;
        audio_device_.play(fmt::format("{}_{}", sound, random_.below(footstep_variants)), placement,
                           Priority::background);
    }
}

void Soundscape::play_enemy_footsteps(const render::Scene& scene) {
    constexpr float metres_per_step = 0.85F;
    enemy_steps_heard_.resize(scene.state.enemies.size());
    for (int index = 0; index < count_of(enemy_steps_heard_); ++index) {
        const sim::Enemy& enemy = scene.state.enemies[index];
        const int steps = static_cast<int>(enemy.motion.metres_moved / metres_per_step);
        if (std::exchange(enemy_steps_heard_[index], steps) != steps - 1 ||
            scene.mission.type_of(index).is_machine() || !enemy.is_active() ||
            enemy.climb.is_under_way()) {
            continue;
        }
        const std::string_view sound =
            footstep_on(surface_at(scene.mission.level.terrain, enemy.at));
        play_at(fmt::format("{}_{}", sound, random_.below(footstep_variants)), enemy.at,
                heard_from(scene, enemy.at, footstep_reach), Priority::background);
    }
}

void Soundscape::play_climbers(const render::Scene& scene) {
    const int rung = scene.state.tick / (ticks_per_second / 3);
    if (std::exchange(last_rung_, rung) == rung) {
        return;
    }
    const auto play_each = [&](const auto& actors) {
        for (const auto& actor : actors) {
            const int link = actor.climb.link;
            const std::string sound(
                link == none ? "" : climbing_sound(scene.mission.level.terrain.links[link].type));
            if (!sound.empty()) {
                play_at(sound, actor.at, heard_from(scene, actor.at, quiet_reach),
                        Priority::background);
            }
        }
    };
    play_each(scene.state.operatives);
    play_each(scene.state.enemies);
}

}  // namespace nightjar::audio
