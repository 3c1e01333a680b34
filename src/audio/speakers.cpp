#include "audio/speakers.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include <SDL_mixer.h>

#include "core/index.hpp"
#include "core/vec2.hpp"
#include "formats/files.hpp"
#include "platform/sdl.hpp"

namespace nightjar {
namespace {

constexpr int sample_rate = 44100;
constexpr int samples_per_buffer = 1024;
/// More copies of one sound at once add only loudness.
constexpr int most_copies = 3;
/// The share of their volume that other sounds keep while a warning plays.
constexpr float ducked_volume = 0.4F;
constexpr float recovery_per_second = 1.5F;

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

/// Squared, so that each step of a slider sounds about as large as the last.
float gain_of(const Volumes& volumes, Bus bus) {
    const std::array percents{volumes.effects, volumes.ambience, volumes.music};
    const auto share = static_cast<float>(volumes.master * percents[static_cast<int>(bus)]) / 1e4F;
    return share * share;
}

}  // namespace

/// Channels below `loop_count` are the loops' slots, and the rest are voices.
struct Speakers::Mixer {
    struct Channel {
        std::string sound;
        Placement placement;
        Priority priority = Priority::background;
        /// A later sound has a higher number.
        std::int64_t order = 0;
    };

    Subsystem audio{SDL_INIT_AUDIO};
    bool is_open = audio.running() && Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2,
                                                          samples_per_buffer, nullptr, 0) == 0;
    std::map<std::string, Owned<Mix_Chunk, Mix_FreeChunk>> sounds;
    std::array<Channel, loop_count + voice_count> channels;
    std::int64_t sounds_started = 0;
    Volumes volumes;
    float duck = 1;
    /// Belongs to the audio thread.
    float limiter_gain = 1;

    ~Mixer() {
        if (is_open) {
            sounds.clear();
            Mix_CloseAudio();
        }
    }

    void place(int index) const {
        const Channel& channel = channels[index];
        // Constant power: a sound is as loud in the middle as at one side.
        const auto share = [](float side) {
            return static_cast<Uint8>(255 * std::sqrt((1 + side) / 2));
        };
        const float pan = std::clamp(channel.placement.pan, -1.0F, 1.0F);
        const float volume = std::clamp(channel.placement.volume, 0.0F, 1.0F) *
                             gain_of(volumes, channel.placement.bus) *
                             (channel.priority == Priority::warning ? 1 : duck);
        Mix_SetPanning(index, share(-pan), share(pan));
        Mix_Volume(index, static_cast<int>(std::ceil(volume * MIX_MAX_VOLUME)));
    }

    void start(int index, Channel channel, int repeats) {
        // Halting clears the panning, so it has to come first.
        Mix_HaltChannel(index);
        channel.order = ++sounds_started;
        channels[index] = std::move(channel);
        if (const auto sound = sounds.find(channels[index].sound); sound != sounds.end()) {
            place(index);
            Mix_PlayChannel(index, sound->second.get(), repeats);
        }
    }

    [[nodiscard]] std::vector<int> busy_voices() const {
        std::vector<int> busy;
        for (int index = loop_count; index < count_of(channels); ++index) {
            if (Mix_Playing(index) != 0) {
                busy.push_back(index);
            }
        }
        return busy;
    }

    /// The oldest copy if there are too many; else a free voice; else the oldest that matters
    /// least.
    [[nodiscard]] int voice_for(const std::string& sound, Priority priority) const {
        const auto worth = [this](int index) {
            return std::pair(channels[index].priority, channels[index].order);
        };
        const std::vector<int> busy = busy_voices();
        std::vector<int> copies = busy;
        std::erase_if(copies, [&](int index) { return channels[index].sound != sound; });
        if (count_of(copies) >= most_copies) {
            return std::ranges::min(copies, {}, worth);
        }
        for (int index = loop_count; index < count_of(channels); ++index) {
            if (!std::ranges::binary_search(busy, index)) {
                return index;
            }
        }
        const int least = std::ranges::min(busy, {}, worth);
        return channels[least].priority < priority || priority == Priority::warning ? least : none;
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

void Speakers::set_volumes(const Volumes& volumes) {
    if (mixer_) {
        mixer_->volumes = volumes;
    }
}

void Speakers::update(float seconds) {
    if (!mixer_) {
        return;
    }
    const std::vector<int> busy = mixer_->busy_voices();
    const bool has_warning = std::ranges::any_of(
        busy, [this](int index) { return mixer_->channels[index].priority == Priority::warning; });
    mixer_->duck =
        has_warning ? ducked_volume : approach(mixer_->duck, 1, recovery_per_second * seconds);
    for (const int index : busy) {
        mixer_->place(index);
    }
}

void Speakers::play(const std::string& name, Placement placement, Priority priority) {
    const int voice = mixer_ && placement.volume > 0 ? mixer_->voice_for(name, priority) : none;
    if (voice != none) {
        mixer_->start(voice, {name, placement, priority}, 0);
    }
}

void Speakers::loop(int slot, const std::string& name, Placement placement) {
    if (!mixer_) {
        return;
    }
    if (mixer_->channels[slot].sound != name) {
        mixer_->start(slot, {name, placement}, -1);
    } else if (!name.empty()) {
        mixer_->channels[slot].placement = placement;
        mixer_->place(slot);
    }
}

}  // namespace nightjar
