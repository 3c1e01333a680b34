#include "sim/geometry/geometry_builder.hpp"

namespace nightjar::sim {

GeometryBuilder::GeometryBuilder(const level::Level& its_level)
    : level(its_level),
      floors(level.terrain),
      cliffs(level.terrain, floors),
      has_plain_doors(std::ranges::any_of(level.things, &level::ThingSetup::is_plain_door)) {}

template <class Built>
std::shared_ptr<const Built> GeometryBuilder::build(std::map<Layer, Latest<Built>>& layers,
                                                    Layer layer, const RemovedObstacles& removed) {
    if (!layers.contains(layer)) {
        layers.emplace(layer, Latest<Built>{Solids(level, floors, layer)});
    }
    Latest<Built>& latest = layers.at(layer);
    const TileCutter cut = [&](int tile) { return latest.solids.space_in(tile, removed); };
    if (!latest.built) {
        latest.built =
            std::make_shared<Built>(tiles_of(level.terrain), level.terrain.bounds(), cut);
    } else if (const std::vector<int> changed =
                   latest.solids.tiles_touched_by(difference_of(latest.removed, removed));
               !changed.empty()) {
        latest.built = std::make_shared<Built>(*latest.built, changed, cut);
    }
    latest.removed = removed;
    return latest.built;
}

std::shared_ptr<const Region> GeometryBuilder::region(Layer layer,
                                                      const RemovedObstacles& removed) {
    return build(regions_, layer, removed);
}

std::shared_ptr<const nav::NavMesh> GeometryBuilder::navmesh(Layer layer,
                                                             const RemovedObstacles& removed) {
    return build(navmeshes_, layer, removed);
}

}  // namespace nightjar::sim
