#include "audio/speakers.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include <SDL_mixer.h>

#include "core/index.hpp"
#include "formats/files.hpp"
#include "platform/sdl.hpp"

namespace nightjar {
namespace {

constexpr int sample_rate = 44100;
constexpr int samples_per_buffer = 1024;
constexpr int voice_count = 24;

/// Turns the whole mix down for as long as it would otherwise clip. The mix is made in floating
/// point, so nothing has been lost before this point.
void limit(int /*channel*/, void* stream, int bytes, void* remembered_gain) {
    constexpr float ceiling = 0.92F;
    constexpr float recovery_per_sample = 0.00004F;
    float& gain = *static_cast<float*>(remembered_gain);
    for (float& sample : std::span(static_cast<float*>(stream), bytes / sizeof(float))) {
        gain += (1 - gain) * recovery_per_sample;
        if (std::abs(sample) * gain > ceiling) {
            gain = ceiling / std::abs(sample);
        }
        sample *= gain;
    }
}

void set_placement(int channel, Placement placement) {
    // Constant power: a sound is as loud in the middle as at one side.
    const auto share = [](float side) {
        return static_cast<Uint8>(255 * std::sqrt((1 + side) / 2));
    };
    const float pan = std::clamp(placement.pan, -1.0F, 1.0F);
    Mix_SetPanning(channel, share(-pan), share(pan));
    Mix_Volume(channel,
               static_cast<int>(std::clamp(placement.volume, 0.0F, 1.0F) * MIX_MAX_VOLUME));
}

}  // namespace

/// Channels below `loop_count` are the loops' slots, and the rest are voices.
struct Speakers::Mixer {
    Subsystem audio{SDL_INIT_AUDIO};
    bool is_open = audio.running() && Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2,
                                                          samples_per_buffer, nullptr, 0) == 0;
    std::map<std::string, Owned<Mix_Chunk, Mix_FreeChunk>> sounds;
    std::array<std::string, loop_count> looping;
    std::array<Priority, voice_count> priorities{};
    /// Belongs to the audio thread.
    float limiter_gain = 1;

    ~Mixer() {
        if (is_open) {
            sounds.clear();
            Mix_CloseAudio();
        }
    }

    void start(int channel, const std::string& name, Placement placement, int repeats) {
        // Halting clears the panning, so it has to come first.
        Mix_HaltChannel(channel);
        if (const auto sound = sounds.find(name); sound != sounds.end()) {
            set_placement(channel, placement);
            Mix_PlayChannel(channel, sound->second.get(), repeats);
        }
    }

    [[nodiscard]] int voice_for(Priority priority) const {
        for (int voice = 0; voice < voice_count; ++voice) {
            if (Mix_Playing(loop_count + voice) == 0) {
                return voice;
            }
        }
        const auto* least = std::ranges::min_element(priorities);
        const bool may_take = *least < priority || priority == Priority::warning;
        return may_take ? static_cast<int>(least - priorities.begin()) : none;
    }
};

Speakers::Speakers(const std::filesystem::path& folder) : mixer_(std::make_unique<Mixer>()) {
    if (!mixer_->is_open) {
        fault_ = std::string("no sound device (") + SDL_GetError() + ")";
        mixer_.reset();
        return;
    }
    Mix_AllocateChannels(loop_count + voice_count);
    Mix_RegisterEffect(MIX_CHANNEL_POST, limit, nullptr, &mixer_->limiter_gain);
    for (const std::filesystem::path& file : files_under(folder, ".wav")) {
        mixer_->sounds[file.stem()].reset(
            checked(Mix_LoadWAV(file.c_str()), "load " + file.string()));
    }
}

Speakers::~Speakers() = default;

void Speakers::play(const std::string& name, Placement placement, Priority priority) {
    const int voice = mixer_ && placement.volume > 0 ? mixer_->voice_for(priority) : none;
    if (voice != none) {
        mixer_->priorities[voice] = priority;
        mixer_->start(loop_count + voice, name, placement, 0);
    }
}

void Speakers::loop(int slot, const std::string& name, Placement placement) {
    if (!mixer_) {
        return;
    }
    if (mixer_->looping[slot] != name) {
        mixer_->looping[slot] = name;
        mixer_->start(slot, name, placement, -1);
    } else if (!name.empty()) {
        set_placement(slot, placement);
    }
}

}  // namespace nightjar
