#pragma once

#include <DetourNavMeshQuery.h>

#include "level/terrain.hpp"
#include "nav/path.hpp"
#include "support/namespaces.hpp"

namespace nightjar::baselines {

/// Recast and Detour as they are usually used: one tile, from voxels 10 cm wide.
class PlainDetour {
public:
    /// The walls must be convex.
    PlainDetour(const Terrain& terrain, float radius);

    /// Empty if it finds none.
    [[nodiscard]] Path find_path(Vec2 from, Vec2 to) const;

private:
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
};

}  // namespace nightjar::baselines
