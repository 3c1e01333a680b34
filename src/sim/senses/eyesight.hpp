#pragma once

// What an enemy's eyes cover. Detection and drawing both start from here.

#include <vector>

#include "sim/mission.hpp"
#include "sim/state.hpp"
#include "vision/sight.hpp"

namespace nightjar::sim {

bool is_alerted(const Mission& mission, const State& state, int enemy);

/// An enemy's vision cone as it is now. A flyer's is the round spot below it.
vision::Cone cone_of(const Mission& mission, const State& state, int enemy);

/// The near part of an enemy's cone, in which it sees someone crawling even in the dark.
vision::Cone near_zone_of(const Mission& mission, const State& state, int enemy);

/// The sides of every living car, and of each lorry or crate on the move, facing out, which block
/// sight as walls do.
std::vector<Segment> moving_cover(const Mission& mission, const State& state);

/// Whether a place is under a net or a roof.
bool is_sheltered(const level::Terrain& terrain, Vec2 point);

enum class Look {
    in_cone,
    /// In any direction, as for an enemy that has locked on. For a flyer, at any distance too.
    all_round,
};

/// Within this many metres of an enemy's centre, a bush hides nobody. Zero for a flyer.
float thicket_reach(const level::EnemyType& type);

/// Whether an enemy would see someone crawling at a place, or anything else that lies there.
bool sees_low(const Mission& mission, const State& state, std::span<const Segment> cover, int enemy,
              Vec2 place, Look look);

/// Whether an enemy would see someone standing at a place.
bool sees_high(const Mission& mission, const State& state, std::span<const Segment> cover,
               int enemy, Vec2 place, Look look);

/// An enemy that prods a bush finds anyone within this many metres, on any side.
constexpr float prod_reach = 1.8F;
bool is_prodded(const Mission& mission, const State& state, int enemy, Vec2 place);

/// Whether an enemy holds an operative as its target, and would not lose them if they lay down.
bool keeps_sight_of(const Mission& mission, const State& state, int enemy, int operative);

/// False for an operative who is dead, indoors, under water, in a parked lorry, tied up or
/// convincingly disguised, or after a win.
bool is_noticeable(const Mission& mission, const State& state, int enemy, int operative);

/// Whether some enemy has noticed the operative, and has them in view now.
bool is_watched(const State& state, int operative);

bool has_in_sight(const Mission& mission, const State& state, std::span<const Segment> cover,
                  int enemy, int operative, Look look);

}  // namespace nightjar::sim
