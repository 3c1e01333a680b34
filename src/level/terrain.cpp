#include "level/terrain.hpp"

namespace nightjar {

Surface surface_at(const Terrain& terrain, Vec2 point) {
    Surface surface = terrain.ground;
    for (const Patch& patch : terrain.patches) {
        if (contains(patch.shape, point)) {
            surface = patch.surface;
        }
    }
    return surface;
}

std::vector<Polygon> wall_outlines(const Terrain& terrain, WallType weakest) {
    std::vector<Polygon> outlines;
    for (const Wall& wall : terrain.walls) {
        if (wall.type <= weakest) {
            outlines.insert(outlines.end(), wall.shape.outlines.begin(), wall.shape.outlines.end());
        }
    }
    return outlines;
}

}  // namespace nightjar
