#pragma once

// The two layers of an enemy that `travel/` writes.

#include <vector>

#include "core/fields.hpp"

namespace nightjar::sim {

/// An enemy's progress along the path to its goal. Reset on each change of state.
struct Journey {
    Vec2 goal;
    /// The corners still ahead. The last is never removed: the reachable point nearest the goal.
    std::vector<Vec2> path;
    bool arrived = false;
    /// How long the enemy has had nowhere to go, and the way that it faced when it stopped.
    int resting_ticks = 0;
    float resting_heading = 0;
};

constexpr auto fields_of(const Journey* /*tag*/) {
    return std::tuple{
        Field{"goal", &Journey::goal},
        Field{"path", &Journey::path},
        Field{"arrived", &Journey::arrived},
        Field{"resting_ticks", &Journey::resting_ticks},
        Field{"resting_heading", &Journey::resting_heading},
    };
}

struct Motion {
    Vec2 velocity;
    /// The distance covered so far, which times the walk cycle.
    float metres_moved = 0;
    /// For detecting jams: where the enemy last made headway, and how far it has tried to go since.
    Vec2 milestone;
    float metres_tried = 0;
    /// While this counts down, the enemy slips past other enemies, which clears any jam.
    int squeezing_ticks = 0;
    /// A car's speed along its length, its steering from -1 (left) to 1, and its gear.
    float speed = 0;
    float wheel = 0;
    bool reversing = false;
    int ticks_in_gear = 0;
};

constexpr auto fields_of(const Motion* /*tag*/) {
    return std::tuple{
        Field{"velocity", &Motion::velocity},
        Field{"metres_moved", &Motion::metres_moved},
        Field{"milestone", &Motion::milestone},
        Field{"metres_tried", &Motion::metres_tried},
        Field{"squeezing_ticks", &Motion::squeezing_ticks},
        Field{"speed", &Motion::speed},
        Field{"wheel", &Motion::wheel},
        Field{"reversing", &Motion::reversing},
        Field{"ticks_in_gear", &Motion::ticks_in_gear},
    };
}

}  // namespace nightjar::sim
