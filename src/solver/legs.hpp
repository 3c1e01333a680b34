#pragma once

// Planning one errand for the whole squad, and playing it in the real simulation.

#include "formats/scenario.hpp"
#include "solver/errands.hpp"
#include "solver/route_search.hpp"

namespace nightjar {

/// How careful and how patient a plan is.
struct Tactics {
    /// It keeps this long clear of any danger.
    double margin_seconds = 0;
    /// It may take this much longer than walking straight there would.
    double patience_seconds = 0;
    /// Where it ends must stay safe for this long, or the next leg may start in a trap.
    double linger_seconds = 0;
    /// It may not end sooner than this, so that the next leg meets the enemies at another moment.
    double shortest_seconds = 0;
    /// The first into an area go deep, to leave room for the rest.
    bool leaves_room = false;
};

/// An errand that has been done, with no enemy the wiser.
struct Leg {
    /// In order of time.
    std::vector<TimedOrder> orders;
    State end;
};

struct LegResult {
    std::optional<Leg> leg = {};
    /// Without a leg, the operative for whom there was no route, or `none` if the routes that were
    /// found did not fit together, or went wrong when played.
    int stuck = none;
    ClosestApproach closest = {};
};

/// A small disc round a place and time at which a plan went wrong.
KeepOut trouble_spot(Vec2 place, int tick);

/// Those who have no part in the errand keep out of sight meanwhile. The lattice must be the one
/// for the clearings of `start`.
LegResult attempt_leg(const Mission& mission, const Lattice& lattice, const State& start,
                      const Errand& errand, const Tactics& tactics,
                      std::vector<KeepOut> trouble_spots, Effort& effort);

}  // namespace nightjar
