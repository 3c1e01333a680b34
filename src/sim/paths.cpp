#include "sim/paths.hpp"

#include "sim/world.hpp"

namespace nightjar::sim {
namespace {

/// Ending a metre nearer to a place that cannot be reached is worth this many metres of walking.
constexpr float worth_of_nearness = 4;

}  // namespace

nav::Path operative_path(const Mission& mission, const State& state, Vec2 from, Vec2 to) {
    const WorldGeometry geometry = geometry_of(mission, state);
    nav::Path best = geometry.navmesh().path_towards(from, to);
    if (best.empty() || geometry.floor().contains(to)) {
        return best;
    }
    // A click on a roof means this side of the building, even if the far side is a little nearer.
    const auto cost = [to](const nav::Path& path) {
        return length_of(path) + worth_of_nearness * distance(path.back(), to);
    };
    for (const float metres_short : {1.0F, 2.0F, 4.0F, 8.0F}) {
        nav::Path other =
            geometry.navmesh().path_towards(from, to + limited(from - to, metres_short));
        if (cost(other) < cost(best) - 1) {
            best = std::move(other);
        }
    }
    return best;
}

nav::Path enemy_path(const Mission& mission, const RemovedObstacles& removed_obstacles, int enemy,
                     Vec2 from, Vec2 to) {
    if (mission.type_of(enemy).movement == level::Movement::fly) {
        return {from, nearest_point(mission.level.terrain.bounds(), to)};
    }
    const WorldGeometry geometry = mission.geometry_for(enemy, removed_obstacles);
    const nav::Path path = geometry.navmesh_for(mission.type_of(enemy)).path_towards(from, to);
    return path.empty() ? nav::Path{from, from} : path;
}

}  // namespace nightjar::sim
