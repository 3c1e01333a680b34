#pragma once

#include <string_view>

#include "audio/audio_device.hpp"
#include "level/level.hpp"
#include "sim/event.hpp"
#include "sim/world.hpp"

namespace nightjar::audio {

/// The sound that an event makes.
struct Cue {
    /// A file in `assets/sounds/`. Empty for silence.
    std::string_view sound = {};
    /// Where the sound comes from. Nothing for an interface sound, which has no place.
    std::optional<Vec2> at = {};
    Priority priority = at ? Priority::action : Priority::warning;
    /// The lowest volume, from 0 to 1, however far off the sound is.
    float least_volume = 0;
};

/// The lowest volume of a warning, so that the player misses none however far away.
constexpr float quietest_warning = 0.3F;

Cue cue_for(const sim::Mission& mission, const sim::State& state, const sim::Event& event);

}  // namespace nightjar::audio
