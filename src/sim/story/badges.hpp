#pragma once

#include <string>
#include <vector>

#include "level/level.hpp"
#include "sim/state.hpp"

namespace nightjar {

/// A mark of skill that a win can earn.
struct Badge {
    enum class Kind { unseen, no_kills, par, objective };

    Kind kind = Kind::unseen;
    /// What a player's progress knows it by.
    std::string id;
    int objective = none;
};

/// Only those that could be missed: a level with nobody to kill has no badge for sparing them.
std::vector<Badge> badges_of(const Level& level);

bool is_earned(const Badge& badge, const Level& level, const State& state);

/// Of enemies on foot, and of machines.
int count_killed(const Level& level, const State& state);
int count_wrecked(const Level& level, const State& state);

}  // namespace nightjar
