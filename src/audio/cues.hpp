#pragma once

#include <string>

#include "level/level.hpp"
#include "sim/event.hpp"

namespace nightjar {

struct Cue {
    /// Empty for silence.
    std::string sound = {};
    /// It is for the player, and comes from no place in the world.
    bool is_news = false;
};

/// The sound of a deed, of a change to a thing, or of a turn in the story.
Cue cue_for(const Level& level, const Event& event);

}  // namespace nightjar
