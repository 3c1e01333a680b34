#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "level/pack.hpp"
#include "platform/sdl.hpp"

namespace nightjar::audio {

/// A group of sounds that has its own volume setting.
enum class Bus { effects, ambience, music };

/// The player's volume settings, in per cent.
struct Volumes {
    int master = 100;
    int effects = 100;
    int ambience = 100;
    int music = 100;

    bool operator==(const Volumes&) const = default;
};

/// How a sound reaches the listener.
struct SoundPlacement {
    /// The gain, from 0 to 1.
    float volume = 1;
    /// From -1 for the left ear alone to 1 for the right.
    float pan = 0;
    Bus bus = Bus::effects;
};

/// When every voice is busy, a sound steals the voice of one with lower priority. While a warning
/// plays, other sounds are ducked.
enum class Priority { background = 1, action = 2, warning = 3 };

/// Plays the files of `assets/sounds/`, and of one pack. Silent while there is no sound device.
class AudioDevice {
public:
    static constexpr int loop_count = 12;
    static constexpr int voice_count = 24;

    explicit AudioDevice(std::filesystem::path folder);
    ~AudioDevice();

    /// Empty if there is sound, and otherwise why there is none.
    [[nodiscard]] const std::string& fault() const { return fault_; }

    void set_volumes(const Volumes& volumes) { volumes_ = volumes; }

    /// Adds a pack's sounds, in place of the last pack's. They hide any of the game's that have the
    /// same names. `pack` may be null.
    void use_pack(const std::shared_ptr<const level::Pack>& pack);

    /// Follows sound devices as they come and go.
    void take(const SDL_Event& event);

    /// Updates ducking, and reopens a lost device when that is due. Call once a frame.
    void update(float seconds);

    void play(const std::string& name, SoundPlacement placement, Priority priority);

    /// Keeps a sound repeating in one of the slots. An empty name silences the slot.
    void loop(int slot, const std::string& name, SoundPlacement placement);

private:
    struct Mixer;

    void open();
    void reopen();
    void load_pack_sounds();

    std::filesystem::path folder_;
    std::shared_ptr<const level::Pack> pack_;
    Volumes volumes_;
    std::optional<platform::Subsystem> audio_;
    /// Null while there is no device.
    std::unique_ptr<Mixer> mixer_;
    std::string fault_;
    std::optional<float> seconds_to_reopen_;
    /// A lost device is retried until it is back. A newly added one is tried only once.
    bool keeps_trying_ = false;
};

}  // namespace nightjar::audio
