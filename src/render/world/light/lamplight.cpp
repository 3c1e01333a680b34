#include "render/world/light/lamplight.hpp"

#include "sim/things/lamp.hpp"

namespace nightjar::render {

namespace {

/// Whether any of these obstacles is within a lamp's reach. Fences and turrets stop no light.
bool is_affected(const level::Level& level, const level::Lamp& lamp,
                 const sim::RemovedObstacles& obstacles) {
    const Rect reach = square_around(lamp.at, lamp.radius + 1);
    const auto is_thing_near = [&](int thing) {
        return overlap(level.things[thing].body.bounds, reach);
    };
    const auto is_parked_near = [&](const sim::Parked& parked) {
        const std::optional<Hull> hull = hull_of(level, parked.owner);
        return hull && overlap(square_around(parked.pose.at, hull->reach()), reach);
    };
    return std::ranges::any_of(obstacles.things, is_thing_near) ||
           std::ranges::any_of(obstacles.parked, is_parked_near);
}

}  // namespace

const Area& Lamplight::area_of(const Scene& scene, int lamp) {
    const std::vector<level::Lamp>& lamps = scene.mission.level.terrain.lamps;
    if (removed_obstacles_ != scene.state.removed_obstacles) {
        const sim::RemovedObstacles changed =
            difference_of(removed_obstacles_, scene.state.removed_obstacles);
        removed_obstacles_ = scene.state.removed_obstacles;
        std::erase_if(areas_, [&](const auto& known) {
            return is_affected(scene.mission.level, lamps[known.first], changed);
        });
    }
    const auto [found, is_new] = areas_.try_emplace(lamp);
    if (is_new) {
        found->second = merged_area_of(area_lit_by(scene.geometry(), lamps[lamp]));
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
