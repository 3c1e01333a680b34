#pragma once

#include "core/lifetime.hpp"
#include "sim/geometry/geometry_builder.hpp"

namespace nightjar::sim {

/// Where sight and bodies can pass, for one set of open doors, wrecks, cut fences and parked
/// things. Each region and navmesh is built when first needed. Copies are cheap and share those
/// parts, which last as long as any copy does.
class WorldGeometry {
public:
    /// The builder must outlive every copy.
    WorldGeometry(GeometryBuilder& builder, RemovedObstacles removed_obstacles);

    [[nodiscard]] const RemovedObstacles& removed_obstacles() const LIFETIME_BOUND {
        return parts_->removed_obstacles;
    }
    [[nodiscard]] const level::Terrain& terrain() const { return parts_->builder.level.terrain; }
    [[nodiscard]] const level::Floors& floors() const { return parts_->builder.floors; }
    [[nodiscard]] const Cliffs& cliffs() const { return parts_->builder.cliffs; }

    /// All but the walls that rise above a storey. `Sightlines` adds the platforms.
    [[nodiscard]] const Region& open_above(int storey = 0) const LIFETIME_BOUND;
    /// The same, less the low walls on that storey, which hide someone crawling.
    [[nodiscard]] const Region& open_below(int storey = 0) const LIFETIME_BOUND;
    /// Where bodies move: all but walls of any type, and the edges of platforms.
    [[nodiscard]] const Region& floor(Medium medium = Medium::land) const LIFETIME_BOUND;

    /// The operatives' mesh, which also goes round enemies that cannot move.
    [[nodiscard]] const nav::NavMesh& navmesh(Medium medium = Medium::land) const LIFETIME_BOUND;
    [[nodiscard]] const nav::NavMesh& navmesh_with_doors_open() const LIFETIME_BOUND;
    /// The navmesh with clearance for an enemy. One that neither walks nor drives gets `navmesh()`.
    [[nodiscard]] const nav::NavMesh& navmesh_for(const level::EnemyType& type) const
        LIFETIME_BOUND;
    /// The same, but an enemy on foot plans as if plain doors were open.
    [[nodiscard]] const nav::NavMesh& planning_mesh_for(const level::EnemyType& type) const
        LIFETIME_BOUND;

    /// Any other layer, such as a vehicle's.
    [[nodiscard]] const Region& region(Layer layer) const LIFETIME_BOUND;
    [[nodiscard]] const nav::NavMesh& navmesh(Layer layer) const LIFETIME_BOUND;

    /// At least the memory that would be freed with this geometry, were it not the first.
    [[nodiscard]] std::size_t bytes() const { return parts_->bytes; }

private:
    using RegionHandle = std::shared_ptr<const Region>;

    struct Parts {
        GeometryBuilder& builder;
        RemovedObstacles removed_obstacles;
        std::array<RegionHandle, level::top_storey + 1> open_above = {};
        std::array<RegionHandle, level::top_storey + 1> open_below = {};
        RegionHandle floor = {};
        std::map<Layer, RegionHandle> other_regions = {};
        std::map<Layer, std::shared_ptr<const nav::NavMesh>> navmeshes = {};
        std::size_t bytes = 0;
    };

    [[nodiscard]] const Region& region(RegionHandle& slot, Layer layer) const;

    std::shared_ptr<Parts> parts_;
};

}  // namespace nightjar::sim
