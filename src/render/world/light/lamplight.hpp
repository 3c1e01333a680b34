#pragma once

#include <map>

#include "render/scene.hpp"
#include "render/world/area.hpp"

namespace nightjar::render {

/// The ground that each lamp lights, which is worked out again when a door near it moves.
class Lamplight {
public:
    /// `lamp` is an index into the terrain's lamps. The result is valid until the scene's obstacles
    /// change.
    const Area& area_of(const Scene& scene, int lamp);

    /// The outlines of the light that matters to play, in or near an area. They may overlap.
    std::vector<Polygon> lit_in(const Scene& scene, Rect area);

    /// Call when walls or lamps have been edited.
    void forget() { *this = {}; }

private:
    sim::RemovedObstacles removed_obstacles_;
    std::map<int, Area> areas_;
};

/// The lamps that are shining on some part of the screen.
std::vector<int> lamps_in_view(const Scene& scene);

}  // namespace nightjar::render
