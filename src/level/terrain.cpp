#include "level/terrain.hpp"

#include <ranges>

#include "level/outlines.hpp"

namespace nightjar::level {

Surface surface_at(const Terrain& terrain, Vec2 point) {
    Surface surface = terrain.ground;
    for (const Patch& patch : terrain.patches) {
        if (contains(patch.shape, point)) {
            surface = patch.surface;
        }
    }
    return surface;
}

std::vector<Polygon> outlines_of(const Terrain& terrain, Surface surface) {
    std::vector<Polygon> outlines;
    std::vector<Shape> later_other_ground;
    const auto add_uncovered = [&](const Shape& shape) {
        const std::vector<Polygon> uncovered = outlines_without(shape, later_other_ground);
        outlines.insert(outlines.end(), uncovered.begin(), uncovered.end());
    };
    for (const Patch& patch : std::views::reverse(terrain.patches)) {
        if (patch.surface == surface) {
            add_uncovered(patch.shape);
        } else {
            later_other_ground.push_back(patch.shape);
        }
    }
    if (terrain.ground == surface) {
        add_uncovered(rect_shape(terrain.bounds()));
    }
    return outlines;
}

std::vector<Polygon> thickets_of(const Terrain& terrain) {
    std::vector<Polygon> thickets = outlines_of(terrain, Surface::crops);
    for (const Shape& bush : terrain.bushes) {
        thickets.insert(thickets.end(), bush.outlines.begin(), bush.outlines.end());
    }
    return cut_out(thickets, {});
}

}  // namespace nightjar::level
