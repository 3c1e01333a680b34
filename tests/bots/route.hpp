#pragma once

// What a bot takes from a recorded win: where to go and what must be done, but not when.

#include <optional>
#include <vector>

#include "formats/scenarios/scenario.hpp"
#include "sim/mission.hpp"

namespace nightjar::bots {

struct Waypoint {
    Vec2 at;
    /// How many milestones must be passed before setting off for this waypoint.
    int stage = 0;
    /// The circuits when the win passed here, which tell a bot that a switch has gone back.
    std::vector<sim::Power> circuits = {};
};

/// A necessary task or drive, or a required objective being met.
struct Milestone {
    std::optional<sim::Order> task = {};
    /// Whether the task left its door open, or its switch on.
    bool leaves_on = false;
    /// Whether the whole squad must be in place first, because the task may start a clock.
    bool needs_squad = false;
    int objective = none;
};

struct Route {
    /// A list for each operative.
    std::vector<std::vector<Waypoint>> waypoints;
    /// In the order of the win, which all the operatives share.
    std::vector<Milestone> milestones;
};

/// Plays a scenario, and keeps the ground that it covered and its necessary tasks.
Route route_of(const sim::Mission& mission, const formats::Scenario& win);

}  // namespace nightjar::bots
