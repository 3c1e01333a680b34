#pragma once

// What an enemy's eyes cover. Detection and drawing both start from here.

#include <vector>

#include "sim/mission.hpp"
#include "sim/state.hpp"
#include "vision/sight.hpp"

namespace nightjar {

bool is_alerted(const Mission& mission, const State& state, int enemy);

/// The cone as it is now. A flyer's is the round spot below it.
Cone cone_of(const Mission& mission, const State& state, int enemy);

/// The part of that cone in which it sees someone crawling.
Cone near_zone_of(const Mission& mission, const State& state, int enemy);

/// The sides of every living car, facing out. They stop sight like walls.
std::vector<Segment> moving_cover(const Mission& mission, const State& state);

enum class Look {
    in_cone,
    /// In any direction, as when it has locked on. From the air, at any distance too.
    all_round,
};

bool has_in_sight(const Mission& mission, const State& state, std::span<const Segment> cover,
                  int enemy, int operative, Look look);

}  // namespace nightjar
