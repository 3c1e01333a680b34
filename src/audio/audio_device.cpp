#include "audio/audio_device.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <span>
#include <utility>

#include <SDL_mixer.h>

#include "audio/sound_file.hpp"
#include "core/index.hpp"
#include "core/vec2.hpp"
#include "files/files.hpp"

namespace nightjar::audio {
namespace {

constexpr int sample_rate = 44100;
constexpr int samples_per_buffer = 1024;
/// More copies of one sound at once add only loudness.
constexpr int most_copies = 3;
/// The share of their volume that other sounds keep while a warning plays.
constexpr float ducked_volume = 0.4F;
constexpr float recovery_per_second = 1.5F;
constexpr float seconds_between_reopenings = 2;
/// Plays in place of a sound whose file is broken or missing. A broken loop is silent instead.
constexpr const char* stand_in_sound = "click";

/// A limiter: turns the whole mix down for as long as it would otherwise clip. The mix is made in
/// floating point, so nothing has been lost before this point.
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

/// The gain of each ear. The mixer's own volume has 128 steps, too few for a quiet setting to keep
/// near and far sounds apart.
using EarGains = std::array<std::atomic<float>, 2>;

void amplify(int /*channel*/, void* stream, int bytes, void* ear_gains) {
    const EarGains& ears = *static_cast<EarGains*>(ear_gains);
    const std::array<float, 2> gains{ears[0], ears[1]};
    const std::span samples(static_cast<float*>(stream), bytes / sizeof(float));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        samples[index] *= gains[index % 2];
    }
}

/// A bus's gain. It is squared, so that each step of a slider sounds about as large as the last.
float gain_of(const Volumes& volumes, Bus bus) {
    const int percent = bus == Bus::music      ? volumes.music
                        : bus == Bus::ambience ? volumes.ambience
                                               : volumes.effects;
    const auto share = static_cast<float>(volumes.master * percent) / 1e4F;
    return share * share;
}

}  // namespace

/// Channels below `loop_count` are the loops' slots, and the rest are voices.
struct AudioDevice::Mixer {
    struct Channel {
        std::string sound;
        SoundPlacement placement;
        Priority priority = Priority::background;
        /// A later sound has a higher number.
        std::int64_t order = 0;
    };

    explicit Mixer(const Volumes& chosen) : volumes(chosen) {}

    const Volumes& volumes;
    bool is_open =
        Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, samples_per_buffer, nullptr, 0) == 0;
    std::map<std::string, platform::Owned<Mix_Chunk, Mix_FreeChunk>> sounds;
    decltype(sounds) pack_sounds;
    std::array<Channel, loop_count + voice_count> channels;
    /// Each channel's gains, which the audio thread reads.
    std::array<EarGains, loop_count + voice_count> gains;
    std::int64_t sounds_started = 0;
    float duck = 1;
    /// Only the audio thread touches the limiter's gain.
    float limiter_gain = 1;

    ~Mixer() {
        if (is_open) {
            sounds.clear();
            pack_sounds.clear();
            Mix_CloseAudio();
        }
    }

    void place(int index) {
        const Channel& channel = channels[index];
        const float pan = std::clamp(channel.placement.pan, -1.0F, 1.0F);
        const float volume = std::clamp(channel.placement.volume, 0.0F, 1.0F) *
                             gain_of(volumes, channel.placement.bus) *
                             (channel.priority == Priority::warning ? 1 : duck);
        // Constant power: a sound is as loud in the middle as at one side.
        gains[index][0] = volume * std::sqrt((1 - pan) / 2);
        gains[index][1] = volume * std::sqrt((1 + pan) / 2);
    }

    /// A sound, or null if its file is broken or missing. Warns once about a missing file.
    Mix_Chunk* find_sound(const std::string& name) {
        if (pack_sounds.contains(name)) {
            return pack_sounds.at(name).get();
        }
        const auto [sound, is_unknown] = sounds.try_emplace(name);
        if (is_unknown && !name.empty()) {
            files::warn_of_missing_asset("sounds/" + name + ".wav");
        }
        return sound->second.get();
    }

    void start(int index, Channel channel, int repeats) {
        Mix_HaltChannel(index);
        channel.order = ++sounds_started;
        channels[index] = std::move(channel);
        Mix_Chunk* sound = find_sound(channels[index].sound);
        if (sound == nullptr && repeats == 0) {
            sound = find_sound(stand_in_sound);
        }
        if (sound != nullptr) {
            place(index);
            Mix_UnregisterAllEffects(index);
            Mix_RegisterEffect(index, amplify, nullptr, &gains[index]);
            Mix_PlayChannel(index, sound, repeats);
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

    /// The voice to play on: the oldest copy if there are too many; else a free voice; else the
    /// oldest of the lowest priority. `none` drops the sound.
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

AudioDevice::AudioDevice(std::filesystem::path folder) : folder_(std::move(folder)) {
    audio_.emplace(SDL_INIT_AUDIO);
    open();
}

AudioDevice::~AudioDevice() = default;

void AudioDevice::open() {
    mixer_ = audio_->running() ? std::make_unique<Mixer>(volumes_) : nullptr;
    if (!mixer_ || !mixer_->is_open) {
        fault_ = std::string("no sound device (") + SDL_GetError() + ")";
        mixer_.reset();
        return;
    }
    fault_.clear();
    seconds_to_reopen_.reset();
    Mix_AllocateChannels(loop_count + voice_count);
    Mix_RegisterEffect(MIX_CHANNEL_POST, limit, nullptr, &mixer_->limiter_gain);
    files::Diagnostics faults;
    for (const std::filesystem::path& file : files::files_under(folder_, ".wav")) {
        mixer_->sounds[files::to_utf8(file.stem())].reset(load_sound(file, faults));
    }
    faults.as_warnings().print();
    load_pack_sounds();
}

void AudioDevice::use_pack(const std::shared_ptr<const level::Pack>& pack) {
    const std::shared_ptr<const level::Pack> wanted = unless_missing(pack);
    if (std::exchange(pack_, wanted) != wanted && mixer_) {
        load_pack_sounds();
    }
}

void AudioDevice::load_pack_sounds() {
    files::Diagnostics faults;
    decltype(mixer_->pack_sounds) fresh;
    for (const formats::PackFile& file : playable_sounds(pack_.get(), faults)) {
        fresh[file.name].reset(load_sound(file, faults));
    }
    faults.as_warnings().print();
    // A loop whose sound changes is stopped, and starts again when it is next asked for.
    for (int slot = 0; slot < loop_count; ++slot) {
        if (const std::string& sound = mixer_->channels[slot].sound;
            fresh.contains(sound) || mixer_->pack_sounds.contains(sound)) {
            mixer_->start(slot, {}, -1);
        }
    }
    mixer_->pack_sounds = std::move(fresh);
}

void AudioDevice::take(const SDL_Event& event) {
    const bool is_lost = event.type == SDL_AUDIODEVICEREMOVED && mixer_;
    const bool is_offered = event.type == SDL_AUDIODEVICEADDED && !mixer_ && !seconds_to_reopen_;
    if ((is_lost || is_offered) && event.adevice.iscapture == 0) {
        seconds_to_reopen_ = 0;
        keeps_trying_ = is_lost;
    }
}

void AudioDevice::reopen() {
    mixer_.reset();
    seconds_to_reopen_.reset();
    if (keeps_trying_) {
        // A sound server that has restarted needs a new connection.
        audio_.emplace(SDL_INIT_AUDIO);
        seconds_to_reopen_ = seconds_between_reopenings;
    }
    open();
}

void AudioDevice::update(float seconds) {
    if (seconds_to_reopen_) {
        *seconds_to_reopen_ -= seconds;
        if (*seconds_to_reopen_ <= 0) {
            reopen();
        }
    }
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

void AudioDevice::play(const std::string& name, SoundPlacement placement, Priority priority) {
    const int voice = mixer_ && placement.volume > 0 ? mixer_->voice_for(name, priority) : none;
    if (voice != none) {
        mixer_->start(voice, {name, placement, priority}, 0);
    }
}

void AudioDevice::loop(int slot, const std::string& name, SoundPlacement placement) {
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

}  // namespace nightjar::audio
