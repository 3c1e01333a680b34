#pragma once

// What the squad could usefully do next.

#include <string>

#include "sim/state.hpp"
#include "solver/lattice.hpp"

namespace nightjar {

/// Either some operatives gather in an area, or one does a task.
struct Errand {
    std::vector<int> operatives;
    std::optional<Rect> area = {};
    std::optional<Order> task = {};
    /// The objective that it serves, or `none` if it may only clear the way.
    int objective = none;
};

/// The required objectives, and those that unlock them, in the level's order.
std::vector<int> needed_objectives(const Level& level);

/// Whether an objective takes a kill or a blast.
bool needs_force(const Objective& objective);

/// Whether it, or any objective that it comes after, does.
bool depends_on_force(const Level& level, int objective);

/// The most promising first: objectives, then the doors, keys and switches least out of the way.
std::vector<Errand> errands_from(const Mission& mission, const State& state);

/// Whether an errand could be done from a place.
bool can_do_from(const Mission& mission, const State& state, const Errand& errand, Vec2 place);

/// Such as `heron to use "lever"`.
std::string describe(const Level& level, const Errand& errand);

}  // namespace nightjar
