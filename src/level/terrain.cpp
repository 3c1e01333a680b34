#include "level/terrain.hpp"

#include <ranges>

#include "level/outlines.hpp"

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

std::vector<Polygon> thickets_of(const Terrain& terrain) {
    std::vector<Polygon> thickets;
    std::vector<Shape> later_bare_ground;
    const auto add = [&](const std::vector<Polygon>& outlines) {
        thickets.insert(thickets.end(), outlines.begin(), outlines.end());
    };
    for (const Patch& patch : std::views::reverse(terrain.patches)) {
        if (patch.surface == Surface::crops) {
            add(outlines_without(patch.shape, later_bare_ground));
        } else {
            later_bare_ground.push_back(patch.shape);
        }
    }
    if (terrain.ground == Surface::crops) {
        add(outlines_without(rect_shape(terrain.bounds()), later_bare_ground));
    }
    for (const Shape& bush : terrain.bushes) {
        add(bush.outlines);
    }
    return cut_out(thickets, {});
}

}  // namespace nightjar
