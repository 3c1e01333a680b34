#pragma once

#include <compare>

namespace nightjar::sim {

/// One question that can be asked of the map, such as where a car fits. Each has its own solids.
struct Layer {
    enum class Kind {
        /// Sight of someone standing, which the walls that rise above `storey` stop.
        sight,
        /// Sight of someone crawling, which the low walls on that storey stop as well.
        low_sight,
        floor,
        navmesh,
    };

    Kind kind = Kind::sight;
    int storey = 0;
    /// For a navmesh: the room needed beyond an operative's, in `clearance_step`s.
    int extra_clearance = 0;
    /// For a navmesh: whether it is for someone who opens plain doors, or cannot take stairs.
    bool opens_doors = false;
    bool shuns_stairs = false;

    auto operator<=>(const Layer&) const = default;
};

/// Clearance is rounded up to this many metres, so that enemies of similar size share a navmesh.
constexpr float clearance_step = 0.2F;

}  // namespace nightjar::sim
