#pragma once

#include <array>
#include <vector>

#include "audio/audio_device.hpp"
#include "audio/captions.hpp"
#include "core/random.hpp"
#include "render/scene.hpp"
#include "sim/event.hpp"

namespace nightjar::audio {

/// Decides what is heard: events, footsteps, the hum of machines, birds and music.
class Soundscape {
public:
    explicit Soundscape(AudioDevice& audio_device) : audio_device_(audio_device) {}

    void react(const render::Scene& scene, const sim::Event& event);

    /// Plays a beat's music, and captions it.
    void play_beat(const level::Beat& beat);
    /// Plays a bark's voice. An operative's is heard from any distance, as if by radio.
    void play_voice(const render::Scene& scene, level::Target speaker, const std::string& sound);

    /// Call once a frame. While the world is not `running`, only ambience and music go on.
    void update(const render::Scene& scene, float seconds, bool running);

    /// Captions for the last few seconds' important sounds. These work even with no sound device.
    [[nodiscard]] std::vector<Caption> captions(const render::Scene& scene) const;

    /// Stops every sound that loops, until the next update.
    void fall_silent();

    void forget_captions() { captions_ = {}; }

private:
    static constexpr int hum_count = 5;

    /// Plays a sound from a place, and captions it.
    void play_at(const std::string& name, Vec2 at, SoundPlacement placement, Priority priority);
    void play_footsteps(const render::Scene& scene);
    void play_enemy_footsteps(const render::Scene& scene);
    void play_climbers(const render::Scene& scene);
    void play_hums(const render::Scene& scene, float seconds, bool running);
    void play_birds(const render::Scene& scene, float seconds, bool running);
    void play_site(const render::Scene& scene, bool running);
    void play_engine(const render::Scene& scene, float seconds, bool running);
    void play_music(const render::Scene& scene, float seconds);

    struct Hum {
        int enemy = none;
        float volume = 0;
    };

    AudioDevice& audio_device_;
    Random random_;
    Captions captions_;
    std::vector<int> steps_heard_;
    std::vector<int> enemy_steps_heard_;
    std::array<Hum, hum_count> hums_;
    float seconds_to_call_ = 2;
    float threat_ = 0;
    float engine_volume_ = 0;
    int last_second_ = 0;
    int last_rung_ = 0;
};

}  // namespace nightjar::audio
