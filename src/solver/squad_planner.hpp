#pragma once

// Plans one subgoal for the whole squad, and plays the plan in the real simulation.

#include "formats/scenarios/scenario.hpp"
#include "solver/routes/route_search.hpp"
#include "solver/subgoals.hpp"

namespace nightjar::solver {

/// How careful and how patient a plan is.
struct PlanSettings {
    /// How long before and after any danger a place counts as unsafe.
    double margin_seconds = 0;
    /// How much longer than walking straight there the plan may take.
    double extra_seconds = 0;
    /// How long the end positions must stay safe, so that the next plan does not start in a trap.
    double linger_seconds = 0;
    /// The plan's least duration. Varying it makes the next plan meet the patrols at another
    /// moment.
    double shortest_seconds = 0;
    /// Whether the first operatives into an area go deep, to leave room for the rest.
    bool leaves_room = false;
};

/// Orders that complete a subgoal without alerting any enemy, and the state that results.
struct SubgoalPlan {
    /// In order of time.
    std::vector<formats::TimedOrder> orders;
    sim::State end;
};

struct PlanResult {
    std::optional<SubgoalPlan> plan = {};
    /// If there is no plan: the operative who had no route, or `none` if the routes did not fit
    /// together or failed when played.
    int stuck = none;
    ClosestApproach closest = {};
};

/// A small disc round a place and time at which a plan went wrong.
KeepOut trouble_spot(Vec2 place, int tick);

/// Plans a subgoal, while operatives with no part in it keep out of sight. The grid must have been
/// built for the obstacles in `start`.
PlanResult plan_subgoal(const sim::Mission& mission, const WalkGrid& grid, const sim::State& start,
                        const Subgoal& subgoal, const PlanSettings& settings,
                        std::vector<KeepOut> trouble_spots, WorkMeter& meter);

}  // namespace nightjar::solver
