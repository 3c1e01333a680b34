#include "sim/paths.hpp"

#include "sim/squad/swimming.hpp"
#include "sim/travel/links.hpp"

namespace nightjar::sim {
namespace {

/// Ending a metre nearer to a place that cannot be reached is worth this many metres of walking.
constexpr float worth_of_nearness = 4;

/// A swimmer who is bound from land to land keeps dry, unless that is this many times as far.
constexpr float worth_of_keeping_dry = 1.6F;

}  // namespace

nav::Path operative_route(const Mission& mission, const State& state, int operative, Vec2 to) {
    const Vec2 from = state.operatives[operative].footing();
    if (state.operatives[operative].is_aboard()) {
        return {from};
    }
    const WorldGeometry geometry = geometry_of(mission, state);
    const std::vector<nav::OffMeshLink> links = links_for(mission, state, operative);
    const Medium medium = medium_of(mission, state, operative);
    nav::Path route = route_towards(geometry.navmesh(medium), links, from, to);
    if (medium == Medium::land || route.empty() || mission.is_deep_water(from) ||
        mission.is_deep_water(route.back())) {
        return route;
    }
    nav::Path dry = route_towards(geometry.navmesh(), links, from, to);
    const bool gets_as_near =
        !dry.empty() && distance(dry.back(), route.back()) < 2 * level::operative_radius;
    return gets_as_near && length_of(dry) < worth_of_keeping_dry * length_of(route) ? dry : route;
}

nav::Path operative_path(const Mission& mission, const State& state, int operative, Vec2 to) {
    const WorldGeometry geometry = geometry_of(mission, state);
    const Vec2 from = state.operatives[operative].footing();
    nav::Path best = operative_route(mission, state, operative, to);
    if (best.empty() || geometry.floor(medium_of(mission, state, operative)).contains(to)) {
        return best;
    }
    // A click on a solid building means this side of it, even if the far side is a little nearer.
    const auto cost = [to](const nav::Path& path) {
        return length_of(path) + worth_of_nearness * distance(path.back(), to);
    };
    for (const float metres_short : {1.0F, 2.0F, 4.0F, 8.0F}) {
        nav::Path other =
            operative_route(mission, state, operative, to + limited(from - to, metres_short));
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
    const WorldGeometry geometry = mission.geometry(removed_obstacles);
    const level::EnemyType& type = mission.type_of(enemy);
    const nav::Path path =
        route_towards(geometry.planning_mesh_for(type), links_for(mission, type), from, to);
    return path.empty() ? nav::Path{from, from} : path;
}

}  // namespace nightjar::sim
