#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "platform/sdl.hpp"

namespace nightjar {

/// Each has a volume of its own.
enum class Bus { effects, ambience, music };

/// In per cent.
struct Volumes {
    int master = 100;
    int effects = 100;
    int ambience = 100;
    int music = 100;

    bool operator==(const Volumes&) const = default;
};

/// How a sound reaches the listener.
struct Placement {
    /// From 0 to 1.
    float volume = 1;
    /// From -1 for the left ear alone to 1 for the right.
    float pan = 0;
    Bus bus = Bus::effects;
};

/// When every voice is busy, a sound takes over from one that matters less. While a warning
/// sounds, the rest are turned down.
enum class Priority { background, action, warning };

/// Plays the files of `assets/sounds/`. With no sound device, it is silent until one appears.
class Speakers {
public:
    static constexpr int loop_count = 11;
    static constexpr int voice_count = 24;

    explicit Speakers(std::filesystem::path folder);
    ~Speakers();

    /// Empty if there is sound, and otherwise why there is none.
    [[nodiscard]] const std::string& fault() const { return fault_; }

    void set_volumes(const Volumes& volumes) { volumes_ = volumes; }

    /// Follows sound devices as they come and go.
    void take(const SDL_Event& event);

    /// Call once a frame.
    void update(float seconds);

    void play(const std::string& name, Placement placement, Priority priority);

    /// Keeps a sound repeating in one of the slots. An empty name silences the slot.
    void loop(int slot, const std::string& name, Placement placement);

private:
    struct Mixer;

    void open();
    void reopen();

    std::filesystem::path folder_;
    Volumes volumes_;
    std::optional<Subsystem> audio_;
    /// Null while there is no device.
    std::unique_ptr<Mixer> mixer_;
    std::string fault_;
    std::optional<float> seconds_to_reopen_;
    /// A device that was lost is tried until it is back. One that is newly offered is tried once.
    bool keeps_trying_ = false;
};

}  // namespace nightjar
