#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>

#include "nav/navmesh.hpp"
#include "sim/geometry/cliffs.hpp"
#include "sim/geometry/solids.hpp"

namespace nightjar::sim {

/// Builds a level's regions and navmeshes. Each is made from the last one of its layer, by cutting
/// again only the tiles that differ, and is the same as if it had been made from nothing. Several
/// threads may use one builder, and each then finds what the others have built lately.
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
    struct Version {
        RemovedObstacles removed;
        std::shared_ptr<const Built> built;
    };

    template <class Built>
    struct Versions {
        Solids solids;
        /// The last few, newest first.
        std::deque<Version<Built>> recent = {};
    };

    template <class Built>
    std::shared_ptr<const Built> build(std::map<Layer, Versions<Built>>& layers, Layer layer,
                                       const RemovedObstacles& removed);

    /// Guards the two maps. It is not held while anything is built.
    std::mutex mutex_;
    std::map<Layer, Versions<Region>> regions_;
    std::map<Layer, Versions<nav::NavMesh>> navmeshes_;
};

}  // namespace nightjar::sim
