#include "audio/soundscape.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "audio/cues.hpp"
#include "core/ticks.hpp"
#include "sim/eyesight.hpp"
#include "sim/squad/operatives.hpp"

namespace nightjar {
namespace {

enum Slot { ambience_slot, calm_slot, threat_slot, wings_slot, siren_slot, first_hum_slot };

/// A sound this many metres to one side is as far over as any gets. The far ear still hears some.
constexpr float metres_to_full_pan = 9;
constexpr float fullest_pan = 0.85F;
// How far each kind of sound carries, in metres.
constexpr float loud_reach = 60;
constexpr float bird_reach = 35;
constexpr float quiet_reach = 22;
constexpr float quietest_warning = 0.3F;
constexpr int footstep_variants = 3;

/// The player listens from the selected operative, or from as near to them as the screen reaches.
Vec2 listener_of(const Scene& scene) {
    if (scene.selected() == none) {
        return scene.camera.centre();
    }
    return nearest_point(scene.camera.view(), scene.state.operatives[scene.selected()].at);
}

Placement heard_from(const Scene& scene, Vec2 source, float reach) {
    const Vec2 offset = source - listener_of(scene);
    const float nearness = std::max(1 - length(offset) / reach, 0.0F);
    return {nearness * nearness,
            fullest_pan * std::clamp(offset.x / metres_to_full_pan, -1.0F, 1.0F)};
}

std::string_view footstep_on(Surface surface) {
    switch (surface) {
        case Surface::grass:
        case Surface::crops:
            return "step_grass";
        case Surface::dirt:
        case Surface::mud:
            return "step_dirt";
        case Surface::gravel:
            return "step_gravel";
        case Surface::snow:
            return "step_snow";
        case Surface::water:
            return "step_water";
        case Surface::road:
        case Surface::concrete:
        case Surface::planks:
        case Surface::cobbles:
            break;
    }
    return "step_hard";
}

/// A hum swells as the beam swings towards the listener, so a gap can be heard coming.
float hum_volume(const Scene& scene, int index) {
    const Enemy& enemy = scene.state.enemies[index];
    const EnemyType& type = scene.mission.type_of(index);
    const bool is_idle = type.movement == Movement::fixed && enemy.intent.turn == 0;
    if (is_idle || !enemy.is_active() || type.hum.empty()) {
        return 0;
    }
    const float towards =
        dot(direction_of(enemy.facing), normalised(listener_of(scene) - enemy.at));
    return heard_from(scene, enemy.at, quiet_reach).volume * (0.65F + 0.35F * towards);
}

}  // namespace

void Soundscape::react(const Scene& scene, const Event& event) {
    Placement placement = heard_from(scene, event.at, loud_reach);
    const int enemy = index_of_id(scene.mission.level.enemies, event.who);
    const bool is_machine = enemy != none && scene.mission.type_of(enemy).is_machine();
    switch (event.kind) {
        case EventKind::sound:
            placement.volume = std::max(placement.volume, quietest_warning);
            speakers_.play(event.name, placement,
                           enemy != none && scene.state.enemies[enemy].intent.fire
                               ? Priority::action
                               : Priority::warning);
            break;
        case EventKind::impact:
            speakers_.play("ricochet", placement, Priority::background);
            break;
        case EventKind::hit:
            speakers_.play(is_machine ? "clang" : "hit", placement, Priority::action);
            break;
        case EventKind::died:
            speakers_.play(is_machine ? "explosion" : "death", placement, Priority::warning);
            break;
        default:
            if (const Cue cue = cue_for(scene.mission.level, event); cue.is_news) {
                speakers_.play(cue.sound, {}, Priority::warning);
            } else if (!cue.sound.empty()) {
                speakers_.play(cue.sound, placement, Priority::action);
            }
            break;
    }
}

void Soundscape::update(const Scene& scene, float seconds, bool running) {
    speakers_.loop(ambience_slot, "ambience", {});
    play_music(scene, seconds);
    play_hums(scene, seconds, running);
    play_birds(scene, seconds, running);
    play_site(scene, running);
    play_footsteps(scene);
}

void Soundscape::play_site(const Scene& scene, bool running) {
    Placement siren{0, 0};
    for (int index = 0; index < count_of(scene.state.things) && running; ++index) {
        const ThingSetup& thing = scene.mission.level.things[index];
        if (thing.is(ThingKind::alarm) && scene.state.things[index].on) {
            siren = heard_from(scene, thing.at, loud_reach);
            siren.volume = std::max(siren.volume, quietest_warning);
        }
    }
    speakers_.loop(siren_slot, "siren", siren);

    const int second = scene.state.tick / ticks_per_second;
    if (std::exchange(last_second_, second) == second) {
        return;
    }
    for (const Gadget& gadget : scene.state.gadgets) {
        if (gadget.kind == Gadget::Kind::charge) {
            speakers_.play("tick", heard_from(scene, gadget.at, quiet_reach), Priority::action);
        }
    }
}

void Soundscape::play_footsteps(const Scene& scene) {
    steps_heard_.resize(scene.state.operatives.size());
    for (int index = 0; index < count_of(steps_heard_); ++index) {
        const Operative& operative = scene.state.operatives[index];
        const int steps = static_cast<int>(operative.steps);
        if (std::exchange(steps_heard_[index], steps) != steps - 1) {
            continue;
        }
        const Surface surface = surface_at(scene.mission.level.terrain, operative.at);
        const std::string_view sound = operative.crawling ? "crawl" : footstep_on(surface);
        Placement placement = heard_from(scene, operative.at, quiet_reach);
        placement.volume *= operative.running ? 1 : 0.65F;
        speakers_.play(fmt::format("{}_{}", sound, random_.below(footstep_variants)), placement,
                       Priority::background);
    }
}

void Soundscape::play_hums(const Scene& scene, float seconds, bool running) {
    constexpr float fade_per_second = 4;
    const int enemies = count_of(scene.state.enemies);
    for (int slot = 0; slot < hum_count; ++slot) {
        Hum& hum = hums_[slot];
        if (hum.enemy >= enemies || hum.volume == 0) {
            // A silent slot takes the loudest enemy that no other slot has.
            hum = {};
            float loudest = 0;
            for (int enemy = 0; enemy < enemies; ++enemy) {
                const float volume = hum_volume(scene, enemy);
                if (volume > loudest && std::ranges::count(hums_, enemy, &Hum::enemy) == 0) {
                    loudest = volume;
                    hum.enemy = enemy;
                }
            }
        }
        if (hum.enemy == none) {
            speakers_.loop(first_hum_slot + slot, "", {});
            continue;
        }
        hum.volume = approach(hum.volume, running ? hum_volume(scene, hum.enemy) : 0,
                              fade_per_second * seconds);
        speakers_.loop(
            first_hum_slot + slot, scene.mission.level.enemies[hum.enemy].type.hum,
            {hum.volume, heard_from(scene, scene.state.enemies[hum.enemy].at, quiet_reach).pan});
    }
}

void Soundscape::play_birds(const Scene& scene, float seconds, bool running) {
    Placement nearest{0, 0};
    Placement caller{0, 0};
    std::string call;
    for (int index = 0; index < count_of(scene.state.flocks) && running; ++index) {
        const Flock& flock = scene.state.flocks[index];
        if (flock.birds.empty()) {
            continue;
        }
        Placement placement = heard_from(scene, flock.centre, bird_reach);
        // Any flock in earshot may be the next to call, but the nearer the likelier.
        if (placement.volume * random_.fraction() > caller.volume * random_.fraction()) {
            caller = {flock.is_down() ? placement.volume / 2 : placement.volume, placement.pan};
            call = scene.mission.level.flocks[index].species.call;
        }
        constexpr float birds_for_full_volume = 30;
        placement.volume *=
            std::min(static_cast<float>(flock.birds.size()) / birds_for_full_volume, 1.0F);
        if (!flock.is_down() && placement.volume > nearest.volume) {
            nearest = placement;
        }
    }
    speakers_.loop(wings_slot, "wings", nearest);
    seconds_to_call_ -= seconds;
    if (seconds_to_call_ <= 0) {
        seconds_to_call_ = random_.between(1.5F, 5);
        speakers_.play(call, caller, Priority::background);
    }
}

void Soundscape::play_music(const Scene& scene, float seconds) {
    constexpr float rise_per_second = 2;
    constexpr float fall_per_second = 0.35F;
    float wanted = 0;
    for (int enemy = 0; enemy < count_of(scene.state.enemies); ++enemy) {
        if (scene.state.outcome == Outcome::playing &&
            is_alerted(scene.mission, scene.state, enemy)) {
            wanted = std::max(wanted, scene.state.enemies[enemy].intent.lock ? 1 : 0.55F);
        }
    }
    threat_ =
        approach(threat_, wanted, (wanted > threat_ ? rise_per_second : fall_per_second) * seconds);
    // The two layers are in time with each other, so both always play.
    speakers_.loop(calm_slot, "music_calm", {0.55F, 0});
    speakers_.loop(threat_slot, "music_threat", {threat_, 0});
}

}  // namespace nightjar
