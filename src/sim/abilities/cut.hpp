#pragma once

#include "level/terrain.hpp"

namespace nightjar::sim {

struct PlaceToCut {
    Vec2 at;
    /// The unit vector through the fence.
    Vec2 across;
};

/// Places about a metre apart along every fence.
std::vector<PlaceToCut> places_to_cut(const level::Terrain& terrain);

}  // namespace nightjar::sim
