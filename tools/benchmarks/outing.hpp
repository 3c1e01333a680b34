#pragma once

#include "sim/tick.hpp"
#include "sites.hpp"

namespace nightjar::benchmarks {

/// A generated mission under way. Making one runs from the level's text to the end of the first
/// tick, which builds whatever is built on demand.
struct Outing {
    Outing(const std::string& json, const AssetDatabase& library)
        : mission(level_in(json, library)) {
        (void)mission.geometry(state.removed_obstacles).navmesh();
        advance(1);
    }

    void advance(int ticks) {
        for (Events events; ticks > 0; --ticks, events.clear()) {
            tick(mission, state, {}, events);
        }
    }

    Mission mission;
    State state = starting_state(mission);
};

}  // namespace nightjar::benchmarks
