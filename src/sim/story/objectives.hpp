#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

std::vector<Progress> starting_objectives(const level::Level& level);

struct Headcount {
    int present = 0;
    /// The number of operatives who are not tied up.
    int needed = 0;
};

Headcount headcount_in(const State& state, Rect area);

/// Whether one of an objective's targets is as the objective wants it.
bool is_target_done(const State& state, const level::Objective& objective, level::Target target);

/// Unlocks and ticks off objectives, and decides whether the mission is won or lost.
void update_objectives(const World& world);

}  // namespace nightjar::sim
