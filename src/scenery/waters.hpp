#pragma once

// The outlines of water, for the painter and for the renderer's ripples.

#include "level/terrain.hpp"

namespace nightjar::scenery {

/// How many metres the sea extends beyond the map, which is well into the dark.
constexpr float sea_reach = 14;

/// The walls of style `sea` as one shape, which runs on beyond the map wherever it meets the edge.
/// In a harbour, shallow water that meets the edge opens on to the sea as well.
level::Shape sea_of(const level::Terrain& terrain);

/// The sea and the shallows, less all that stands or floats in them.
std::vector<Polygon> open_water_of(const level::Terrain& terrain);

}  // namespace nightjar::scenery
