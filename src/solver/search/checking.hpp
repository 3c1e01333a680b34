#pragma once

#include "solver/findings.hpp"
#include "solver/search/realisation.hpp"

namespace nightjar::solver {

/// What came of playing a plan for real. It has one of the first three.
struct Check {
    std::optional<Proof> proof = {};
    std::optional<Attempt> attempt = {};
    /// As for `Realisation`.
    int fault = none;
    /// With an attempt: a node that goes on from where the real game has got to. Crowds of enemies
    /// never go quite as planned, so it knows better than the one that was checked.
    std::optional<Node> continuation = {};
};

/// `root` is the node that the search began with.
Check check_plan(Workspace& workspace, const Node& root, const Node& node, int margin);

}  // namespace nightjar::solver
