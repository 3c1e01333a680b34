#include "audio/soundscape.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "audio/cues.hpp"
#include "audio/listener.hpp"
#include "audio/site_sounds.hpp"
#include "core/ticks.hpp"
#include "presentation/things.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/squad/operatives.hpp"

namespace nightjar::audio {
namespace {

enum Slot {
    ambience_slot,
    rain_slot,
    calm_slot,
    threat_slot,
    wings_slot,
    siren_slot,
    engine_slot,
    first_hum_slot
};

/// A hum below this volume gets no caption, since it tells the player nothing yet.
constexpr float faintest_captioned_hum = 0.15F;

/// A hum swells as the beam swings towards the listener, so a gap can be heard coming.
float hum_volume(const render::Scene& scene, int index) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    const level::EnemyType& type = scene.mission.type_of(index);
    const bool is_idle = type.movement == level::Movement::fixed && enemy.intent.turn == 0;
    if (is_idle || !enemy.is_active() || type.hum.empty()) {
        return 0;
    }
    const float towards =
        dot(direction_of(enemy.facing), normalised(listener_of(scene) - enemy.at));
    return heard_from(scene, enemy.at, quiet_reach).volume * (0.65F + 0.35F * towards);
}

}  // namespace

void Soundscape::play_at(const std::string& name, Vec2 at, SoundPlacement placement,
                         Priority priority) {
    audio_device_.play(name, placement, priority);
    if (placement.volume > 0) {
        captions_.add(name, at);
    }
}

void Soundscape::react(const render::Scene& scene, const sim::Event& event) {
    const Cue cue = cue_for(scene.mission, scene.state, event);
    const std::string sound(cue.sound);
    if (sound.empty()) {
        return;
    }
    if (!cue.at) {
        audio_device_.play(sound, {}, cue.priority);
        return;
    }
    SoundPlacement placement = heard_from(scene, *cue.at, loud_reach);
    placement.volume = std::max(placement.volume, cue.least_volume);
    play_at(sound, *cue.at, placement, cue.priority);
}

void Soundscape::play_beat(const level::Beat& beat) {
    if (!beat.music.empty()) {
        audio_device_.play(beat.music, {.bus = Bus::music}, Priority::action);
        captions_.add_words(beat.caption, std::nullopt, false);
    }
}

void Soundscape::play_voice(const render::Scene& scene, level::Target speaker,
                            const std::string& sound) {
    const Vec2 at = place_of(scene.mission, scene.state, speaker);
    if (speaker.is_operative()) {
        audio_device_.play(sound, {}, Priority::background);
    } else {
        play_at(sound, at, heard_from(scene, at, bird_reach), Priority::background);
    }
}

void Soundscape::update(const render::Scene& scene, float seconds, bool running) {
    // Captions wait in a pause, to be read at leisure.
    captions_.age(running ? seconds : 0);
    const level::Terrain& terrain = scene.mission.level.terrain;
    const SoundPlacement all_round{.bus = Bus::ambience};
    audio_device_.loop(ambience_slot, ambience_of(terrain), all_round);
    audio_device_.loop(rain_slot, terrain.weather == level::Weather::rain ? "rain" : "", all_round);
    play_music(scene, seconds);
    play_hums(scene, seconds, running);
    play_birds(scene, seconds, running);
    play_site(scene, running);
    play_engine(scene, seconds, running);
    play_footsteps(scene);
    play_enemy_footsteps(scene);
    play_climbers(scene);
}

void Soundscape::fall_silent() {
    for (int slot = 0; slot < AudioDevice::loop_count; ++slot) {
        audio_device_.loop(slot, "", {});
    }
}

std::vector<Caption> Soundscape::captions(const render::Scene& scene) const {
    return captions_.heard_from(listener_of(scene));
}

void Soundscape::play_site(const render::Scene& scene, bool running) {
    SoundPlacement siren{0, 0};
    for (int index = 0; index < count_of(scene.state.things) && running; ++index) {
        const level::ThingSetup& thing = scene.mission.level.things[index];
        if (scene.state.things[index].on && presentation::presentation_of(thing).is_siren) {
            siren = heard_from(scene, thing.at, loud_reach);
            siren.volume = std::max(siren.volume, quietest_warning);
            captions_.add("siren", thing.at);
        }
    }
    audio_device_.loop(siren_slot, "siren", siren);

    const int second = scene.state.tick / ticks_per_second;
    if (std::exchange(last_second_, second) == second) {
        return;
    }
    for (const sim::Gadget& gadget : scene.state.gadgets) {
        if (const std::string sound(presentation::presentation_of(gadget.kind).ticking);
            !sound.empty()) {
            play_at(sound, gadget.at, heard_from(scene, gadget.at, quiet_reach), Priority::action);
        }
    }
}

void Soundscape::play_engine(const render::Scene& scene, float seconds, bool running) {
    constexpr float fade_per_second = 3;
    constexpr float idling_volume = 0.5F;
    constexpr float speed_for_full_volume = 8;
    SoundPlacement loudest{0, 0};
    for (int index = 0; index < count_of(scene.state.movables) && running; ++index) {
        const sim::Movable& body = scene.state.movables[index];
        if (body.is_loose() && !body.crew.empty() &&
            scene.mission.movables[index].medium == sim::Medium::land) {
            SoundPlacement heard = heard_from(scene, body.pose.at, loud_reach);
            heard.volume *=
                std::lerp(idling_volume, 1.0F,
                          std::min(std::abs(body.speed()) / speed_for_full_volume, 1.0F));
            loudest = heard.volume > loudest.volume ? heard : loudest;
        }
    }
    engine_volume_ = approach(engine_volume_, loudest.volume, fade_per_second * seconds);
    audio_device_.loop(engine_slot, engine_volume_ > 0 ? "lorry_engine" : "",
                       {engine_volume_, loudest.pan});
}

void Soundscape::play_hums(const render::Scene& scene, float seconds, bool running) {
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
            audio_device_.loop(first_hum_slot + slot, "", {});
            continue;
        }
        hum.volume = approach(hum.volume, running ? hum_volume(scene, hum.enemy) : 0,
                              fade_per_second * seconds);
        const std::string& sound = scene.mission.type_of(hum.enemy).hum;
        const Vec2 at = scene.state.enemies[hum.enemy].at;
        audio_device_.loop(first_hum_slot + slot, sound,
                           {hum.volume, heard_from(scene, at, quiet_reach).pan});
        if (hum.volume > faintest_captioned_hum) {
            captions_.add(sound, at);
        }
    }
}

void Soundscape::play_birds(const render::Scene& scene, float seconds, bool running) {
    SoundPlacement nearest{0, 0};
    SoundPlacement caller{0, 0};
    std::string call;
    for (int index = 0; index < count_of(scene.state.flocks) && running; ++index) {
        const sim::Flock& flock = scene.state.flocks[index];
        if (flock.birds.empty()) {
            continue;
        }
        SoundPlacement placement = heard_from(scene, flock.centre, bird_reach);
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
    nearest.bus = caller.bus = Bus::ambience;
    audio_device_.loop(wings_slot, "wings", nearest);
    seconds_to_call_ -= seconds;
    if (seconds_to_call_ <= 0) {
        seconds_to_call_ = random_.between(1.5F, 5);
        audio_device_.play(call, caller, Priority::background);
    }
}

void Soundscape::play_music(const render::Scene& scene, float seconds) {
    constexpr float rise_per_second = 2;
    constexpr float fall_per_second = 0.35F;
    float wanted = 0;
    for (int enemy = 0; enemy < count_of(scene.state.enemies); ++enemy) {
        if (scene.state.outcome == sim::Outcome::playing &&
            is_alerted(scene.mission, scene.state, enemy)) {
            wanted = std::max(wanted, scene.state.enemies[enemy].intent.lock ? 1 : 0.55F);
        }
    }
    threat_ =
        approach(threat_, wanted, (wanted > threat_ ? rise_per_second : fall_per_second) * seconds);
    // The two layers are in time with each other, so both always play.
    audio_device_.loop(calm_slot, "music_calm", {0.55F, 0, Bus::music});
    audio_device_.loop(threat_slot, "music_threat", {threat_, 0, Bus::music});
}

}  // namespace nightjar::audio
