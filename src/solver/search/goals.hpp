#pragma once

// What the squad has to do next, and how much it has done.

#include <string>

#include "sim/squad/task_rules.hpp"
#include "solver/problem.hpp"

namespace nightjar::solver {

/// Either all of `operatives` gather in `area`, or one of them deals with a target or a step.
struct Goal {
    std::vector<int> operatives;
    Vec2 place;
    std::optional<Rect> area = {};
    level::Target target = {};
    /// The objective that the goal serves, or `none`.
    int objective = none;
    /// The step of the partial plan that the goal is, if any.
    std::optional<sim::Order> step = {};
    /// For a trigger that wins: the metres from `place` within which its area lies.
    float reach = 0;
};

/// The required objectives, and those that unlock them, in the level's order.
std::vector<int> needed_objectives(const level::Level& level);

/// How many of the partial plan's steps are behind, counting any next ones that have lost their
/// point.
int steps_behind(const Problem& problem, const sim::State& state, int steps_done);

/// The partial plan's next step. After its last, whatever the open objectives ask for.
std::vector<Goal> goals_in(const sim::Mission& mission, const Problem& problem,
                           const sim::State& state, int steps_done);

/// Whether carrying out a use would meet a goal.
bool serves(const level::Level& level, const sim::Use& use, const Goal& goal);

/// How far a plan has got. Only plans in the same stage compete with each other.
struct Stage {
    /// The steps and objectives' targets that are done.
    int depth = 0;
    /// Tells apart stages of the same depth.
    std::uint64_t which = 0;

    auto operator<=>(const Stage&) const = default;
};

Stage stage_of(const level::Level& level, const sim::State& state, int steps_done);

/// Whether an order is a task that changes something. Diving and hiding are only part of a route.
bool is_more_than_a_move(const level::Level& level, const sim::Order& order);

/// A goal in words, such as `heron to use "lever"`.
std::string describe(const level::Level& level, const Goal& goal);

}  // namespace nightjar::solver
