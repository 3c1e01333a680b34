#pragma once

// Subgoals: the useful things that the squad could do next.

#include <string>

#include "sim/state.hpp"
#include "solver/routes/walk_grid.hpp"

namespace nightjar::solver {

/// One step of a plan: either some operatives gather in an area, or one does a task.
struct Subgoal {
    std::vector<int> operatives;
    std::optional<Rect> area = {};
    std::optional<sim::Order> task = {};
    /// The objective that the subgoal serves, or `none` if it may only open a way.
    int objective = none;
};

/// The required objectives, and those that unlock them, in the level's order.
std::vector<int> needed_objectives(const level::Level& level);

/// Whether an objective takes a kill or a blast.
bool needs_force(const level::Objective& objective);

/// Whether an objective, or any that must come before it, takes a kill or a blast.
bool depends_on_force(const level::Level& level, int objective);

/// The subgoals available in a state, most promising first: objectives, then doors, keys and
/// switches by how short a detour they need.
std::vector<Subgoal> subgoals_from(const sim::Mission& mission, const sim::State& state);

/// Whether a subgoal could be done from a place.
bool can_do_from(const sim::Mission& mission, const sim::State& state, const Subgoal& subgoal,
                 Vec2 place);

/// A subgoal in words, such as `heron to use "lever"`.
std::string describe(const level::Level& level, const Subgoal& subgoal);

}  // namespace nightjar::solver
