#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace nightjar {

/// How a sound reaches the listener.
struct Placement {
    /// From 0 to 1.
    float volume = 1;
    /// From -1 for the left ear alone to 1 for the right.
    float pan = 0;
};

/// When every voice is busy, a sound takes over from one that matters less.
enum class Priority { background, action, warning };

/// Plays the files of `assets/sounds/`. With no sound device, it does nothing.
class Speakers {
public:
    static constexpr int loop_count = 10;

    explicit Speakers(const std::filesystem::path& folder);
    ~Speakers();

    /// Empty if there is sound, and otherwise why there is none.
    [[nodiscard]] const std::string& fault() const { return fault_; }

    void play(const std::string& name, Placement placement, Priority priority);

    /// Keeps a sound repeating in one of the slots. An empty name silences the slot.
    void loop(int slot, const std::string& name, Placement placement);

private:
    struct Mixer;

    std::unique_ptr<Mixer> mixer_;
    std::string fault_;
};

}  // namespace nightjar
