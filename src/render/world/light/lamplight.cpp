#include "render/world/light/lamplight.hpp"

#include "sim/things/lamp.hpp"

namespace nightjar::render {

const Area& Lamplight::area_of(const Scene& scene, int lamp) {
    if (removed_obstacles_ != scene.state.removed_obstacles) {
        removed_obstacles_ = scene.state.removed_obstacles;
        areas_.clear();
    }
    const auto [found, is_new] = areas_.try_emplace(lamp);
    if (is_new) {
        found->second =
            merged_area_of(area_lit_by(scene.geometry(), scene.mission.level.terrain.lamps[lamp]));
    }
    return found->second;
}

std::vector<Polygon> Lamplight::lit_in(const Scene& scene, Rect area) {
    const level::Terrain& terrain = scene.mission.level.terrain;
    std::vector<Polygon> lit;
    for (const int index : scene.mission.lamps.items_in(area)) {
        const level::Lamp& lamp = terrain.lamps[index];
        if (overlap(square_around(lamp.at, lamp.radius), area) &&
            is_shining(terrain, scene.state, lamp)) {
            append(lit, area_of(scene, index).outlines);
        }
    }
    return lit;
}

std::vector<int> lamps_in_view(const Scene& scene) {
    const level::Terrain& terrain = scene.mission.level.terrain;
    return indices_where(terrain.lamps, [&](const level::Lamp& lamp) {
        return scene.camera.shows(lamp.at, lamp.radius) && is_shining(terrain, scene.state, lamp);
    });
}

}  // namespace nightjar::render
