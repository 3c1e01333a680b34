#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Whether a lamp gives light now: it is dark, and the lamp is whole, on and powered.
bool is_shining(const level::Terrain& terrain, const State& state, const level::Lamp& lamp);

/// Whether a lamp would light a place. Light falls on its own floor and lower ones, and stops where
/// sight does.
bool would_light(const WorldGeometry& geometry, const level::Lamp& lamp, Vec2 place);

/// The outlines of all that `would_light` accepts.
std::vector<Polygon> area_lit_by(const WorldGeometry& geometry, const level::Lamp& lamp);

/// Whether a place is in the light of a lamp that matters to play.
bool is_lit(const Mission& mission, const State& state, Vec2 place);

/// The lamp, as a thing, that a stone landing at a place would put out; or `none`.
int lamp_struck_at(const Mission& mission, const State& state, Vec2 place);

}  // namespace nightjar::sim
