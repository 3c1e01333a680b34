#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/vec2.hpp"

namespace nightjar::audio {

/// A sound, in words.
struct Caption {
    std::string text;
    /// The heading from the listener to the sound. Nothing if the sound is very close.
    std::optional<float> heading;
    bool is_warning = false;
};

/// The words for a sound, or empty for one that tells the player nothing that the picture does
/// not. A sound that the game does not know, as from an author's brain, goes by its name.
std::string caption_for(const std::string& sound);

/// Keeps each sound's words for long enough to read them.
class Captions {
public:
    void add(const std::string& sound, Vec2 at);
    /// Music comes from no place.
    void add_words(const std::string& text, std::optional<Vec2> at, bool is_warning);
    void age(float seconds);

    /// The few captions that matter most, oldest first.
    [[nodiscard]] std::vector<Caption> heard_from(Vec2 listener) const;

private:
    struct Heard {
        std::string text;
        std::optional<Vec2> at;
        bool is_warning = false;
        float age = 0;
    };

    std::vector<Heard> heard_;
};

}  // namespace nightjar::audio
