#pragma once

#include <vector>

#include "level/level.hpp"
#include "sim/state.hpp"

namespace nightjar::sim {

/// A mark of skill that a win can earn.
struct Badge {
    enum class Kind { unseen, no_kills, par, objective };

    Kind kind = Kind::unseen;
    int objective = none;
};

/// The badges that could be missed in a level: with nobody to kill, there is no `no_kills`.
std::vector<Badge> badges_of(const level::Level& level);

bool is_earned(const Badge& badge, const level::Level& level, const State& state);

/// How many enemies on foot have been killed, and how many machines wrecked.
int count_killed(const level::Level& level, const State& state);
int count_wrecked(const level::Level& level, const State& state);

}  // namespace nightjar::sim
