#include "sim/paths.hpp"

#include <algorithm>

namespace nightjar {
namespace {

/// Ending a metre nearer to a place that cannot be reached is worth this many metres of walking.
constexpr float worth_of_nearness = 4;

bool meets_a_turret(const Mission& mission, const State& state, const Path& path) {
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const Enemy& enemy = state.enemies[index];
        const bool is_obstacle =
            enemy.alive() && mission.type_of(index).movement == Movement::fixed;
        const float clearance = mission.stats_of(index).body_radius + operative_radius;
        for (std::size_t corner = 1; corner < path.size() && is_obstacle; ++corner) {
            if (first_touch({path[corner - 1], path[corner]}, enemy.at, clearance)) {
                return true;
            }
        }
    }
    return false;
}

/// The usual mesh still goes round a wrecked turret, which may have been all that barred the way.
Path path_past_wrecks(const Mission& mission, const State& state, Vec2 from, Vec2 to) {
    if (mission.cleared_navmesh && !std::ranges::all_of(state.enemies, &Enemy::alive)) {
        if (Path path = mission.cleared_navmesh->path_towards(from, to);
            !meets_a_turret(mission, state, path)) {
            return path;
        }
    }
    return mission.navmesh.path_towards(from, to);
}

}  // namespace

Path operative_path(const Mission& mission, const State& state, Vec2 from, Vec2 to) {
    Path best = path_past_wrecks(mission, state, from, to);
    if (best.empty() || mission.floor.contains(to)) {
        return best;
    }
    // A click on a roof means this side of the building, even if the far side is a little nearer.
    const auto cost = [to](const Path& path) {
        return length_of(path) + worth_of_nearness * distance(path.back(), to);
    };
    for (const float metres_short : {1.0F, 2.0F, 4.0F, 8.0F}) {
        Path other = path_past_wrecks(mission, state, from, to + limited(from - to, metres_short));
        if (cost(other) < cost(best) - 1) {
            best = std::move(other);
        }
    }
    return best;
}

Path enemy_path(const Mission& mission, int enemy, Vec2 from, Vec2 to) {
    if (mission.type_of(enemy).movement == Movement::fly) {
        return {from, nearest_point(mission.level.terrain.bounds(), to)};
    }
    const Path path = mission.navmesh_of(enemy).path_towards(from, to);
    return path.empty() ? Path{from, from} : path;
}

}  // namespace nightjar
