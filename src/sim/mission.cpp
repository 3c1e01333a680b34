#include "sim/mission.hpp"

#include "level/outlines.hpp"

namespace nightjar {
namespace {

std::vector<Polygon> space_clear_of(const Terrain& terrain, WallType weakest) {
    return space_between(terrain.bounds(), wall_outlines(terrain, weakest));
}

std::vector<Polygon> obstacles_of(const Level& level) {
    std::vector<Polygon> obstacles = wall_outlines(level.terrain, WallType::fence);
    for (const EnemySetup& enemy : level.enemies) {
        if (enemy.type.stats.speed == 0) {
            obstacles.push_back(circle_shape(enemy.at, enemy.type.stats.body_radius).outlines[0]);
        }
    }
    return obstacles;
}

}  // namespace

Mission::Mission(Level loaded)
    : level(std::move(loaded)),
      open_above(level.terrain.bounds(), space_clear_of(level.terrain, WallType::wall)),
      open_below(level.terrain.bounds(), space_clear_of(level.terrain, WallType::low)),
      floor(level.terrain.bounds(), smoothed(space_clear_of(level.terrain, WallType::fence))),
      navmesh(level.terrain.bounds(), obstacles_of(level), operative_radius) {}

}  // namespace nightjar
