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

/// Whether a place is under a net or a roof.
bool is_sheltered(const Terrain& terrain, Vec2 point);

enum class Look {
    in_cone,
    /// In any direction, as when it has locked on. From the air, at any distance too.
    all_round,
};

/// How near to its middle someone crawling in a bush is found after all. Zero from the air.
float thicket_reach(const EnemyType& type);

/// Whether it would see someone crawling at a place, or anything else that lies there.
bool sees_low(const Mission& mission, const State& state, std::span<const Segment> cover, int enemy,
              Vec2 place, Look look);

/// The same for someone standing.
bool sees_high(const Mission& mission, const State& state, std::span<const Segment> cover,
               int enemy, Vec2 place, Look look);

/// False for one who is hiding indoors or tied up, or whose disguise fools this enemy.
bool is_noticeable(const Mission& mission, const State& state, int enemy, int operative);

/// Whether some enemy has noticed the operative, and has them in view now.
bool is_watched(const State& state, int operative);

bool has_in_sight(const Mission& mission, const State& state, std::span<const Segment> cover,
                  int enemy, int operative, Look look);

}  // namespace nightjar
