#pragma once

// Who can take which link, and how long it takes them. Stairs are not among them: they are a gap in
// a platform's edge, and are walked like any ground.

#include "nav/route_search.hpp"
#include "sim/world.hpp"

namespace nightjar::sim {

/// A link, in the direction that it is taken.
struct Crossing {
    /// An index into `Terrain::links`.
    int link = none;
    Vec2 from;
    Vec2 to;
};

bool is_shut_window(const level::Terrain& terrain, const State& state, int link);

/// How many seconds a link takes. Zero for someone who cannot take it.
float seconds_on_link(const Mission& mission, const State& state, int operative, int link);
float seconds_on_link(const Mission& mission, const level::EnemyType& type, int link);

/// The links that someone can take now, in each direction, for planning a path.
std::vector<nav::OffMeshLink> links_for(const Mission& mission, const State& state, int operative);
std::vector<nav::OffMeshLink> links_for(const Mission& mission, const level::EnemyType& type);

/// The link that one leg of a path is, if any.
std::optional<Crossing> crossing_of(const level::Terrain& terrain, Segment leg);

/// The links that a path takes, in order.
std::vector<Crossing> crossings_on(const level::Terrain& terrain, std::span<const Vec2> path);

}  // namespace nightjar::sim
