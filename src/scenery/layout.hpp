#pragma once

// A terrain as the painter needs it: sorted into floors, and indexed by place.

#include "scenery/footing.hpp"
#include "scenery/spatial_index.hpp"

namespace nightjar::scenery {

/// How far beyond its shape a terrace, crossing or roof on the ground can change the picture.
constexpr float building_reach = 4.5F;

/// A `level::Block`: platforms that touch, merged at one storey.
struct Terrace {
    level::Shape shape;
    int storey = 1;
    /// The direction in which boards and paving run.
    Vec2 along{1, 0};
};

/// A usable link, from its lower end to its upper one.
struct Crossing {
    /// The line from `foot` to `head`, as wide as stairs.
    level::Shape shape;
    level::LinkType type = level::LinkType::ladder;
    Vec2 foot;
    /// Where the link meets the edge of the upper floor.
    Vec2 edge;
    Vec2 head;
    int lower_storey = 0;
    int upper_storey = 1;

    [[nodiscard]] Vec2 up() const { return normalised(head - foot); }
};

/// Everything that can change the picture within one area, in the level's order.
struct Scene {
    std::vector<const level::Patch*> ground_patches;
    std::vector<const level::Patch*> floor_patches;
    std::vector<const level::Shape*> bushes;
    std::vector<const PlacedWall*> walls;
    std::vector<const level::Platform*> platforms;
    std::vector<const Terrace*> terraces;
    std::vector<const Crossing*> crossings;
    std::vector<const PlacedRoof*> roofs;
    /// Holes cut in fences.
    std::vector<level::Shape> gaps;
};

struct Layout {
    /// The terrain must outlive the layout.
    explicit Layout(const level::Terrain& its_terrain);

    [[nodiscard]] Scene scene_in(Rect area, std::span<const level::Shape> gaps) const;

    const level::Terrain& terrain;
    level::Shape sea;
    /// The author's patches, less those that lie wholly on a platform or under a roof.
    SpatialIndex<level::Patch> ground_patches;
    /// The author's patches that lie on a platform's top or on a floor under a roof.
    SpatialIndex<level::Patch> floor_patches;
    SpatialIndex<level::Shape> bushes;
    /// The walls with their visible shapes: the sea is left out and docklands are added.
    SpatialIndex<PlacedWall> walls;
    SpatialIndex<level::Platform> platforms;
    SpatialIndex<Terrace> terraces;
    SpatialIndex<Crossing> crossings;
    SpatialIndex<PlacedRoof> roofs;
};

}  // namespace nightjar::scenery
