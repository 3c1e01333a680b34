#include "sim/mission.hpp"

#include <algorithm>

#include "core/ticks.hpp"

namespace nightjar::sim {
namespace {

constexpr std::size_t geometries_kept = 16;

bool is_flyer(const level::EnemySetup& enemy) {
    return enemy.type.movement == level::Movement::fly;
}

bool is_door(const level::ThingSetup& thing) {
    return thing.is(level::ThingKind::door);
}

RemovedObstacles starting_removed_obstacles(const level::Level& level) {
    const auto is_open_door = [&](const level::ThingSetup& thing) {
        return is_door(thing) && starts_on(level, thing);
    };
    return {.things = indices_where(level.things, is_open_door), .turrets = {}, .cuts = {}};
}

std::vector<std::vector<int>> comrades_in(const level::Level& level) {
    std::vector<std::vector<int>> comrades(level.enemies.size());
    for (int index = 0; index < count_of(level.enemies); ++index) {
        for (const int other : {level.enemies[index].partner, level.enemies[index].leader}) {
            if (other != none && std::ranges::count(comrades[index], other) == 0) {
                comrades[index].push_back(other);
                comrades[other].push_back(index);
            }
        }
    }
    return comrades;
}

int longest_trail_ticks(const level::Level& level) {
    int ticks = 0;
    for (const level::EnemySetup& enemy : level.enemies) {
        ticks = std::max(ticks, to_ticks(enemy.type.stats.trail_time));
    }
    return ticks;
}

}  // namespace

Mission::Mission(level::Level loaded)
    : level(std::move(loaded)),
      thicket_outlines(thickets_of(level.terrain)),
      thickets(level.terrain.bounds(), thicket_outlines),
      flyers(indices_where(level.enemies, is_flyer)),
      doors(indices_where(level.things, is_door)),
      comrades(comrades_in(level)),
      trail_ticks(longest_trail_ticks(level)),
      starting_geometry_(level, starting_removed_obstacles(level)) {}

WorldGeometry Mission::geometry(const RemovedObstacles& removed_obstacles) const {
    if (removed_obstacles == starting_geometry_.removed_obstacles()) {
        return starting_geometry_;
    }
    const auto found =
        std::ranges::find(geometry_cache_, removed_obstacles, &WorldGeometry::removed_obstacles);
    if (found != geometry_cache_.end()) {
        geometry_cache_.splice(geometry_cache_.begin(), geometry_cache_, found);
    } else {
        geometry_cache_.emplace_front(level, removed_obstacles);
    }
    if (geometry_cache_.size() > geometries_kept) {
        geometry_cache_.pop_back();
    }
    return geometry_cache_.front();
}

WorldGeometry Mission::geometry_for(int enemy, const RemovedObstacles& removed_obstacles) const {
    const bool opens_doors = type_of(enemy).movement == level::Movement::walk;
    return geometry(opens_doors ? with_plain_doors_open(level, removed_obstacles)
                                : removed_obstacles);
}

RemovedObstacles with_plain_doors_open(const level::Level& level,
                                       RemovedObstacles removed_obstacles) {
    std::vector<int> things;
    for (int index = 0; index < count_of(level.things); ++index) {
        if (level.things[index].is_plain_door() ||
            std::ranges::binary_search(removed_obstacles.things, index)) {
            things.push_back(index);
        }
    }
    removed_obstacles.things = std::move(things);
    return removed_obstacles;
}

}  // namespace nightjar::sim
