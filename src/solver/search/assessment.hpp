#pragma once

// How promising a plan looks, and what stands in its way.

#include "solver/search/rollout.hpp"

namespace nightjar::solver {

struct Assessment {
    Stage stage;
    /// Roughly the metres to the nearest goal, with danger and waste counted as distance.
    float cost = hopeless;
    /// Which of `goals_in` that is.
    int goal = 0;
    /// Plans that have got the squad to much the same places share a niche.
    std::uint64_t niche = 0;
    bool is_doomed = false;
    bool is_won = false;
};

Assessment assess(Workspace& workspace, const Plan& plan, const Rollout& rollout, int steps_done);

/// The cost for one goal. It counts the whole squad, since whoever is left behind may be needed.
float cost_of(Workspace& workspace, const Plan& plan, const Rollout& rollout, const Goal& goal);

const CostField& field_of(Workspace& workspace, const Plan& plan, const Rollout& rollout,
                          int operative, const Goal& goal);

/// The place where an operative's way to a goal is barred.
struct Obstruction {
    /// Places along the way, from just before the operative is stopped.
    std::vector<Vec2> way;
    /// The furthest that they get.
    Vec2 at;
    /// For each enemy: how much it watches that stretch, from 0 up to 1 for the worst.
    std::vector<float> blame;
};

/// Follows the cheapest way from a cell that the operative can reach.
Obstruction obstruction_from(const Workspace& workspace, const Rollout& rollout, int operative,
                             const CostField& field, int cell);

/// The cells that an operative ever reaches. For one who stays on the map, where they end.
CellSet cells_reached(const Workspace& workspace, const Rollout& rollout, int operative);

}  // namespace nightjar::solver
