#pragma once

// What a level's triggers may do to its things, so that other warnings allow for it.

#include <vector>

#include "level/level.hpp"

namespace nightjar::authoring {

/// Each list has an item for each thing or circuit.
struct ScriptedThings {
    explicit ScriptedThings(const level::Level& level);

    /// Whether a trigger could turn the thing on or off, or open or shut it, even by its power.
    std::vector<bool> turned_on;
    std::vector<bool> turned_off;
    std::vector<bool> unlocked;
    std::vector<bool> circuits_set;
};

}  // namespace nightjar::authoring
