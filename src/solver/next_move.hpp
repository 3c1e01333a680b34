#pragma once

// The hint for a stuck player.

#include "replay/ghost_run.hpp"
#include "sim/world.hpp"
#include "solver/budget.hpp"

namespace nightjar::solver {

struct NextMove {
    /// Nothing if no move was found.
    std::optional<replay::GhostRun> run = {};
    /// Whether the move is the start of a way to an objective, or only gets nearer to one.
    bool leads_to_an_objective = false;
    /// If it does not: the enemy who most stood in the way, or `none`.
    int obstacle = none;
};

/// Searches for a way to one more objective, unseen and without the pistol. The move is that way
/// as far as its first task, and on until everyone has stopped.
NextMove find_next_move(const sim::Mission& mission, const sim::State& state,
                        const SearchBudget& budget);

}  // namespace nightjar::solver
