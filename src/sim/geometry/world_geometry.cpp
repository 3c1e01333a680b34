#include "sim/geometry/world_geometry.hpp"

#include <algorithm>

namespace nightjar::sim {
namespace {

/// A car cuts inside the corners of its path, so it plans with this many metres to spare.
constexpr float driving_margin = 0.4F;

/// How many `clearance_step`s more room an enemy needs than an operative.
int extra_clearance_of(const level::EnemyType& type) {
    if (!type.is_ground_mover()) {
        return 0;
    }
    return extra_clearance_for(type.stats.body_radius +
                               (type.movement == level::Movement::drive ? driving_margin : 0));
}

Layer mesh_layer_of(const level::EnemyType& type, const level::Floors& floors) {
    if (const std::optional<Hull> hull = type.hull()) {
        return hull_mesh(*hull, Medium::land, Layer::Omits::nothing);
    }
    return {.kind = Layer::Kind::navmesh,
            .extra_clearance = extra_clearance_of(type),
            .shuns_stairs = type.movement == level::Movement::drive && !floors.is_flat()};
}

}  // namespace

WorldGeometry::WorldGeometry(GeometryBuilder& builder, RemovedObstacles removed_obstacles)
    : parts_(std::make_shared<Parts>(Parts{builder, std::move(removed_obstacles)})) {
    const RemovedObstacles& removed = parts_->removed_obstacles;
    parts_->bytes = sizeof(Parts) + bytes_in(removed.things) + bytes_in(removed.turrets) +
                    bytes_in(removed.cuts) + bytes_in(removed.parked);
}

const Region& WorldGeometry::region(RegionHandle& slot, Layer layer) const {
    if (!slot) {
        slot = parts_->builder.region(layer, parts_->removed_obstacles);
        parts_->bytes += slot->added_bytes();
    }
    return *slot;
}

const Region& WorldGeometry::open_above(int storey) const {
    return region(parts_->open_above[storey], {Layer::Kind::sight, storey});
}

const Region& WorldGeometry::open_below(int storey) const {
    return region(parts_->open_below[storey], {Layer::Kind::low_sight, storey});
}

const Region& WorldGeometry::floor(Medium medium) const {
    return medium == Medium::land ? region(parts_->floor, {Layer::Kind::floor})
                                  : region({.kind = Layer::Kind::floor, .medium = medium});
}

const Region& WorldGeometry::region(Layer layer) const {
    return region(parts_->other_regions[layer], layer);
}

const nav::NavMesh& WorldGeometry::navmesh(Layer layer) const {
    // With no doors to open, guards can share the operatives' mesh.
    layer.opens_doors = layer.opens_doors && parts_->builder.has_plain_doors;
    std::shared_ptr<const nav::NavMesh>& slot = parts_->navmeshes[layer];
    if (!slot) {
        slot = parts_->builder.navmesh(layer, parts_->removed_obstacles);
        parts_->bytes += slot->added_bytes();
    }
    return *slot;
}

const nav::NavMesh& WorldGeometry::navmesh(Medium medium) const {
    return navmesh({.kind = Layer::Kind::navmesh, .medium = medium});
}

const nav::NavMesh& WorldGeometry::navmesh_with_doors_open() const {
    return navmesh({.kind = Layer::Kind::navmesh, .opens_doors = true});
}

const nav::NavMesh& WorldGeometry::navmesh_for(const level::EnemyType& type) const {
    return navmesh(mesh_layer_of(type, floors()));
}

const nav::NavMesh& WorldGeometry::planning_mesh_for(const level::EnemyType& type) const {
    Layer layer = mesh_layer_of(type, floors());
    layer.opens_doors = type.movement == level::Movement::walk;
    return navmesh(layer);
}

}  // namespace nightjar::sim
