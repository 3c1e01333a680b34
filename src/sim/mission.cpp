#include "sim/mission.hpp"

#include <algorithm>

#include "core/ticks.hpp"
#include "level/outlines.hpp"

namespace nightjar::sim {
namespace {

/// A door that opens and shuts needs two geometries, however large they are.
constexpr std::size_t fewest_geometries_kept = 2;
constexpr float lamp_cell_size = 8;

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
    const auto is_absent_turret = [](const level::EnemySetup& enemy) {
        return enemy.starts_absent && enemy.type.movement == level::Movement::fixed;
    };
    return {.things = indices_where(level.things, is_open_door),
            .turrets = indices_where(level.enemies, is_absent_turret),
            .cuts = {}};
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

GridIndex index_lamps(const level::Terrain& terrain) {
    GridIndex index(terrain.bounds(), lamp_cell_size);
    for (int number = 0; number < count_of(terrain.lamps); ++number) {
        const level::Lamp& lamp = terrain.lamps[number];
        if (lamp.thing != none && terrain.is_dark()) {
            index.add(number, square_around(lamp.at, lamp.radius));
        }
    }
    return index;
}

std::vector<int> number_movables(const level::Level& level,
                                 std::span<const MovableSetup> movables) {
    std::vector<int> numbers(level.things.size() + level.enemies.size(), none);
    for (int index = 0; index < count_of(movables); ++index) {
        const level::Target owner = movables[index].owner;
        numbers[(owner.is_thing() ? 0 : count_of(level.things)) + owner.index] = index;
    }
    return numbers;
}

std::optional<Region> deep_water_region(const level::Terrain& terrain,
                                        const level::Floors& floors) {
    const std::vector<Polygon> water = deep_water_of(terrain, floors);
    return water.empty()
               ? std::nullopt
               : std::optional(Region(terrain.bounds(), level::cropped(water, terrain.bounds())));
}

}  // namespace

Mission::Mission(level::Level loaded, std::shared_ptr<GeometryBuilder> builder)
    : level(std::move(loaded)),
      thicket_outlines(thickets_of(level.terrain)),
      thickets(level.terrain.bounds(), thicket_outlines),
      flyers(indices_where(level.enemies, is_flyer)),
      doors(indices_where(level.things, is_door)),
      comrades(comrades_in(level)),
      trail_ticks(longest_trail_ticks(level)),
      lamps(index_lamps(level.terrain)),
      movables(movables_of(level)),
      movable_numbers_(number_movables(level, movables)),
      builder_(builder ? std::move(builder) : std::make_shared<GeometryBuilder>(level)),
      deep_water_(deep_water_region(level.terrain, builder_->floors)),
      starting_geometry_(*builder_, starting_removed_obstacles(level)) {}

std::unique_ptr<Mission> Mission::twin() const {
    return std::unique_ptr<Mission>(new Mission(level, builder_));
}

WorldGeometry Mission::geometry(const RemovedObstacles& removed_obstacles) const {
    if (removed_obstacles == starting_geometry_.removed_obstacles()) {
        return starting_geometry_;
    }
    const auto found =
        std::ranges::find(geometry_cache_, removed_obstacles, &WorldGeometry::removed_obstacles);
    if (found != geometry_cache_.end()) {
        geometry_cache_.splice(geometry_cache_.begin(), geometry_cache_, found);
        return geometry_cache_.front();
    }
    geometry_cache_.emplace_front(*builder_, removed_obstacles);
    std::size_t bytes = cached_bytes();
    while (bytes > most_cached_bytes && geometry_cache_.size() > fewest_geometries_kept) {
        bytes -= geometry_cache_.back().bytes();
        geometry_cache_.pop_back();
    }
    return geometry_cache_.front();
}

std::size_t Mission::cached_bytes() const {
    std::size_t bytes = 0;
    for (const WorldGeometry& geometry : geometry_cache_) {
        bytes += geometry.bytes();
    }
    return bytes;
}

}  // namespace nightjar::sim
