#include "sim/geometry/geometry_builder.hpp"

namespace nightjar::sim {

GeometryBuilder::GeometryBuilder(const level::Level& its_level)
    : level(its_level),
      floors(level.terrain),
      cliffs(level.terrain, floors),
      has_plain_doors(std::ranges::any_of(level.things, &level::ThingSetup::is_plain_door)) {}

template <class Built>
std::shared_ptr<const Built> GeometryBuilder::build(std::map<Layer, Versions<Built>>& layers,
                                                    Layer layer, const RemovedObstacles& removed) {
    // Enough for the present, and for the changes that a thread which is running ahead has met.
    constexpr std::size_t versions_kept = 6;
    std::unique_lock lock(mutex_);
    if (!layers.contains(layer)) {
        lock.unlock();
        Versions<Built> first{Solids(level, floors, layer)};
        lock.lock();
        layers.emplace(layer, std::move(first));
    }
    const Solids& solids = layers.at(layer).solids;
    std::deque<Version<Built>>& recent = layers.at(layer).recent;
    const auto find_known = [&] {
        const auto known = std::ranges::find(recent, removed, &Version<Built>::removed);
        return known == recent.end() ? nullptr : known->built;
    };
    if (std::shared_ptr<const Built> known = find_known()) {
        return known;
    }
    const Version<Built> latest = recent.empty() ? Version<Built>{} : recent.front();
    lock.unlock();

    const TileCutter cut = [&](int tile) { return solids.space_in(tile, removed); };
    std::shared_ptr<const Built> built = latest.built;
    if (!built) {
        built = std::make_shared<Built>(tiles_of(level.terrain), level.terrain.bounds(), cut);
    } else if (const std::vector<int> changed =
                   solids.tiles_touched_by(difference_of(latest.removed, removed));
               !changed.empty()) {
        built = std::make_shared<Built>(*latest.built, changed, cut);
    }

    lock.lock();
    // Another thread may have been quicker. Using its mesh means finding its paths too.
    if (std::shared_ptr<const Built> known = find_known()) {
        return known;
    }
    recent.push_front({removed, built});
    recent.resize(std::min(recent.size(), versions_kept));
    return built;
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
