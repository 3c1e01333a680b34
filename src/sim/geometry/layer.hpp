#pragma once

#include <compare>

#include "level/level.hpp"

namespace nightjar::sim {

/// Where something can go: on land, on land and in deep water, or only on deep water.
enum class Medium { land, amphibious, water };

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

    /// The things that a layer leaves out.
    enum class Omits {
        nothing,
        /// Whatever a lorry can break down or knock aside.
        rammable,
        /// Rigid bodies, which are handed to the physics one by one.
        movables,
    };

    Kind kind = Kind::sight;
    int storey = 0;
    /// For a navmesh: the room needed beyond an operative's, in `clearance_step`s.
    int extra_clearance = 0;
    /// For a navmesh: whether it is for someone who opens plain doors.
    bool opens_doors = false;
    /// Whether the layer is for a car or a rigid body, to which stairs and turrets are walls.
    bool shuns_stairs = false;
    Medium medium = Medium::land;
    Omits omits = Omits::nothing;

    auto operator<=>(const Layer&) const = default;
};

/// Clearance is rounded up to this many metres, so that enemies of similar size share a navmesh.
constexpr float clearance_step = 0.2F;

/// The `extra_clearance` for a disc of this many metres' radius.
inline int extra_clearance_for(float radius) {
    const float steps = (radius - level::operative_radius) / clearance_step;
    return std::max(static_cast<int>(std::ceil(steps - 0.01F)), 0);
}

/// Where a rigid body can be.
constexpr Layer hull_floor(Medium medium, Layer::Omits omits) {
    return {.kind = Layer::Kind::floor, .shuns_stairs = true, .medium = medium, .omits = omits};
}

/// What someone may step across as they leave a vehicle.
constexpr Layer landing_floor(Medium of_the_vehicle) {
    return {.kind = Layer::Kind::floor,
            .medium = of_the_vehicle == Medium::water ? Medium::amphibious : Medium::land,
            .omits = Layer::Omits::movables};
}

/// The gaps that are wide enough for a vehicle, however sharp the turns between them.
inline Layer hull_mesh(const Hull& hull, Medium medium, Layer::Omits omits) {
    constexpr float margin = 0.15F;
    Layer layer = hull_floor(medium, omits);
    layer.kind = Layer::Kind::navmesh;
    layer.extra_clearance = extra_clearance_for(hull.half_size.x + margin);
    return layer;
}

}  // namespace nightjar::sim
