#pragma once

// A stretch of play that has yet to happen, for showing as a ghost.

#include <optional>

#include "formats/scenarios/script.hpp"
#include "sim/squad/operatives.hpp"

namespace nightjar::replay {

struct GhostPose {
    Pose pose;
    sim::Activity activity = sim::Activity::stand;
    /// As `Operative::steps`.
    float steps = 0;
};

struct GhostTrack {
    int operative = 0;
    /// One for each tick.
    std::vector<GhostPose> poses;
    /// The tick of their first order.
    int sets_off = 0;
};

struct GhostTask {
    formats::TimedOrder timed;
    /// Where it is aimed.
    Vec2 at;
};

struct GhostRun {
    int first_tick = 0;
    int ticks = 0;
    /// Only those who are given an order.
    std::vector<GhostTrack> ghosts;
    /// The first order that does more than move someone, if there is one.
    std::optional<GhostTask> task = {};
};

}  // namespace nightjar::replay
