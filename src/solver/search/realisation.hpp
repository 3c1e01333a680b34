#pragma once

// Turns a plan into orders: it traces each operative's routes between the manoeuvres, and plays
// them in the real simulation.

#include "solver/search/expansion.hpp"

namespace nightjar::solver {

struct Realisation {
    /// In order of time. They went unseen on time, early and late, unless there is a `fault`.
    std::vector<formats::TimedOrder> orders;
    /// The index of the first manoeuvre that could not be reached, or the plan's length if it
    /// failed after the last; or `none`.
    int fault = none;
    /// Whether the orders win. Those of a plan that only heads for the way out may get there.
    bool is_won = false;
    /// For a plan that does not win: the real game near its end, if no manoeuvre is under way
    /// there.
    std::optional<Prefix> prefix = {};
};

/// A plan that does not win ends with everyone as near to the next goal as they can safely get.
Realisation realise(Workspace& workspace, const Node& node, int margin);

}  // namespace nightjar::solver
