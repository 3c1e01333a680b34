#pragma once

#include "solver/routes/route_orders.hpp"
#include "solver/search/plan_recording.hpp"

namespace nightjar::solver {

/// A disc that an operative should keep out of for a while.
struct KeepOut {
    Vec2 at;
    float radius = 0;
    StepRange when;
};

/// One operative's orders for a whole plan, apart from those in its manoeuvres.
struct Itinerary {
    std::vector<formats::TimedOrder> orders;
    /// Where they are in each step, or nothing while indoors or in the middle of a manoeuvre.
    std::vector<std::optional<Vec2>> track;
    /// The index of the first manoeuvre that they cannot get to, or the plan's length if they
    /// cannot last until the end; or `none`.
    int fault = none;
};

/// A plan that does not win ends with everyone at rest for this long, if they can be.
constexpr int steps_at_rest = 4 * steps_per_second;

struct ItineraryRequest {
    int operative = 0;
    int margin = 0;
    /// Where earlier tries went wrong.
    std::span<const KeepOut> trouble_spots;
    /// The tracks of others, which are kept clear of where that is possible.
    std::span<const Itinerary> mates;
    /// They end in the cheapest cell of this. Without it, they go no further than they must.
    const CostField* field = nullptr;
};

/// `timeline` covers the whole plan.
Itinerary plan_itinerary(Workspace& workspace, const Plan& plan, const Timeline& timeline,
                         const ItineraryRequest& request);

}  // namespace nightjar::solver
