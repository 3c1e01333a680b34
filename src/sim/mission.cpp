#include "sim/mission.hpp"

#include "level/outlines.hpp"

namespace nightjar {
namespace {

/// Enemies of nearly the same size share a mesh.
constexpr float clearance_step = 0.2F;
/// A car cuts inside the corners of its path, so it plans with this much room to spare.
constexpr float driving_margin = 0.4F;

std::vector<Polygon> space_clear_of(const Terrain& terrain, WallType weakest) {
    return space_between(terrain.bounds(), wall_outlines(terrain, weakest));
}

bool is_fixed(const EnemySetup& enemy) {
    return enemy.type.movement == Movement::fixed;
}

std::vector<Polygon> obstacles_of(const Level& level) {
    std::vector<Polygon> obstacles = wall_outlines(level.terrain, WallType::fence);
    for (const EnemySetup& enemy : level.enemies) {
        if (is_fixed(enemy)) {
            obstacles.push_back(circle_shape(enemy.at, enemy.type.stats.body_radius).outlines[0]);
        }
    }
    return obstacles;
}

/// How many steps more room it needs than an operative.
int extra_clearance(const EnemyType& type) {
    if (!type.is_ground_mover()) {
        return 0;
    }
    const float room =
        type.stats.body_radius + (type.movement == Movement::drive ? driving_margin : 0);
    return std::max(static_cast<int>(std::ceil((room - operative_radius) / clearance_step - 0.01F)),
                    0);
}

}  // namespace

Mission::Mission(Level loaded)
    : level(std::move(loaded)),
      open_above(level.terrain.bounds(), space_clear_of(level.terrain, WallType::wall)),
      open_below(level.terrain.bounds(), space_clear_of(level.terrain, WallType::low)),
      floor(level.terrain.bounds(), smoothed(space_clear_of(level.terrain, WallType::fence))),
      navmesh(level.terrain.bounds(), obstacles_of(level), operative_radius) {
    const Rect map = level.terrain.bounds();
    if (std::ranges::any_of(level.enemies, is_fixed)) {
        cleared_navmesh.emplace(map, wall_outlines(level.terrain, WallType::fence),
                                operative_radius);
    }
    for (const EnemySetup& enemy : level.enemies) {
        const int steps = extra_clearance(enemy.type);
        if (steps > 0 && !wider_navmeshes_.contains(steps)) {
            const float radius = operative_radius + clearance_step * static_cast<float>(steps);
            wider_navmeshes_.emplace(steps, NavMesh(map, obstacles_of(level), radius));
        }
    }
}

const NavMesh& Mission::navmesh_of(int enemy) const {
    const int steps = extra_clearance(type_of(enemy));
    return steps == 0 ? navmesh : wider_navmeshes_.at(steps);
}

}  // namespace nightjar
