#pragma once

#include <map>
#include <memory>

#include "nav/navmesh.hpp"
#include "sim/geometry/cliffs.hpp"
#include "sim/geometry/solids.hpp"

namespace nightjar::sim {

/// Builds a level's regions and navmeshes. Each is made from the last one of its layer, by cutting
/// again only the tiles that differ, and is the same as if it had been made from nothing.
class GeometryBuilder {
public:
    /// The level must outlive the builder.
    explicit GeometryBuilder(const level::Level& its_level);

    std::shared_ptr<const Region> region(Layer layer, const RemovedObstacles& removed);
    std::shared_ptr<const nav::NavMesh> navmesh(Layer layer, const RemovedObstacles& removed);

    const level::Level& level;
    const level::Floors floors;
    const Cliffs cliffs;
    const bool has_plain_doors;

private:
    template <class Built>
    struct Latest {
        Solids solids;
        RemovedObstacles removed = {};
        std::shared_ptr<const Built> built = {};
    };

    template <class Built>
    std::shared_ptr<const Built> build(std::map<Layer, Latest<Built>>& layers, Layer layer,
                                       const RemovedObstacles& removed);

    std::map<Layer, Latest<Region>> regions_;
    std::map<Layer, Latest<nav::NavMesh>> navmeshes_;
};

}  // namespace nightjar::sim
