#pragma once

// Finds the bark or the beat for a moment: the level's own, or else the game's usual one.

#include <string_view>

#include "level/level.hpp"

namespace nightjar::presentation {

/// One of a speaker's lines for a cue, which `round` chooses among them. Null if there is none.
const level::Bark* bark_for(const level::Level& level, level::Target speaker, std::string_view cue,
                            int round);

/// Null if nothing marks this moment.
const level::Beat* beat_for(const level::Level& level, level::Moment moment);

/// The level's own opening, or else a look at each objective that the player is told of.
std::vector<level::CameraShot> opening_of(const level::Level& level);

/// A line such as `Wren: “Go.”`, which is how a level with no `say` has someone speak.
struct Quotation {
    std::string name;
    std::string words;

    [[nodiscard]] std::string text() const { return name + ": “" + words + "”"; }
};

/// Empty unless the text is nothing but quotations.
std::vector<Quotation> quotations_in(std::string_view text);

}  // namespace nightjar::presentation
