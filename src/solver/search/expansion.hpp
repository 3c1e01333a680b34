#pragma once

#include "solver/search/choosing.hpp"

namespace nightjar::solver {

/// Orders that have been played for real, and the moment that they lead to.
struct Prefix {
    std::vector<formats::TimedOrder> orders;
    Runs runs;
};

/// A plan, and the moment from which more can be added to it.
struct Node {
    /// What the plan starts from.
    std::shared_ptr<const Prefix> prefix;
    Plan plan;
    Runs runs;
    /// Where each operative could be at that moment.
    std::vector<CellSet> cells;
    /// How many of the partial plan's steps the plan has done.
    int steps_done = 0;
    Assessment assessment;
    /// For each operative, everywhere that they can get to from here.
    std::vector<CellSet> reach;
    /// The tick by which the plan has won, or up to which it keeps everyone unnoticed.
    int last_tick = 0;
};

/// The node whose plan has only its opening. Nothing if the squad is seen even in that.
std::optional<Node> first_node(Workspace& workspace, Prefix prefix, int steps_done);

/// Assesses a node whose plan, runs, cells and steps are set. `margin` is as for `Dangers`.
void evaluate(Workspace& workspace, Node& node, int margin);

struct Expansion {
    std::vector<Node> children;
    Experience experience;
    /// Whether nothing was on offer but the goals, so that more turns would find little more.
    bool is_dead_end = false;
};

/// Tries some manoeuvres after a node's plan. Each seed gives others. The first visit also tries
/// doing nothing for a while.
Expansion expand(Workspace& workspace, const Node& node, int margin, const Experience& experience,
                 bool is_first_visit, Random random);

}  // namespace nightjar::solver
