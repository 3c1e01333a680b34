#pragma once

#include "solver/search/expansion.hpp"
#include "solver/search/itinerary.hpp"

namespace nightjar::solver {

/// Where an operative's route is to blame for a plan going wrong.
struct Trouble {
    /// `none` if nothing in particular is to blame.
    int operative = none;
    Vec2 at = {};
    /// By the plan's clock.
    int tick = 0;
};

/// A plan as it is meant to go.
struct PlannedOrders {
    const Node& node;
    /// With `Detail::enemies`. Where the real game turns out otherwise, its scenes gain marks.
    PlanRecording& expected;
    std::span<const Itinerary> squad;
    std::vector<formats::TimedOrder> orders;
};

struct RealRun {
    /// Where it first went astray, if it ended badly.
    std::optional<Trouble> trouble = {};
    bool is_won = false;
    /// The run at the tick that was asked for, if it got that far.
    std::optional<Run> kept = {};
};

/// Plays the orders in the real game, from one of the runs of the plan's prefix.
RealRun play_for_real(Workspace& workspace, const PlannedOrders& planned_orders, int run,
                      int tick_to_keep);

}  // namespace nightjar::solver
