#include "sim/world_geometry.hpp"

#include <algorithm>

#include "level/outlines.hpp"

namespace nightjar::sim {
namespace {

/// Clearance is rounded up to this many metres, so that enemies of similar size share a navmesh.
constexpr float clearance_step = 0.2F;
/// A car cuts inside the corners of its path, so it plans with this many metres to spare.
constexpr float driving_margin = 0.4F;

/// How many `clearance_step`s more room an enemy needs than an operative.
int extra_clearance_of(const level::EnemyType& type) {
    if (!type.is_ground_mover()) {
        return 0;
    }
    const float room =
        type.stats.body_radius + (type.movement == level::Movement::drive ? driving_margin : 0);
    const float steps = (room - level::operative_radius) / clearance_step;
    return std::max(static_cast<int>(std::ceil(steps - 0.01F)), 0);
}

bool hides_standing(level::WallType type) {
    return type == level::WallType::wall;
}

bool hides_crawling(level::WallType type) {
    return type == level::WallType::wall || type == level::WallType::low;
}

bool stops_bodies(level::WallType /*type*/) {
    return true;
}

void append(std::vector<Polygon>& list, const std::vector<Polygon>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

}  // namespace

WorldGeometry::WorldGeometry(const level::Level& level, RemovedObstacles removed_obstacles)
    : parts_(std::make_shared<Parts>(Parts{level, std::move(removed_obstacles)})) {}

std::vector<Polygon> WorldGeometry::solids(WallFilter blocks) const {
    const std::vector<level::Shape> gaps = gaps_of(parts_->removed_obstacles);
    std::vector<Polygon> solids;
    for (const level::Wall& wall : parts_->level.terrain.walls) {
        if (blocks(wall.type)) {
            append(solids, wall.type == level::WallType::fence ? outlines_without(wall.shape, gaps)
                                                               : wall.shape.outlines);
        }
    }
    for (int index = 0; index < count_of(parts_->level.things); ++index) {
        const level::ThingSetup& thing = parts_->level.things[index];
        if (blocks(thing.type.blocks) &&
            !std::ranges::binary_search(parts_->removed_obstacles.things, index)) {
            append(solids, thing.body.outlines);
        }
    }
    return solids;
}

std::vector<Polygon> WorldGeometry::space(WallFilter blocks) const {
    return level::space_between(parts_->level.terrain.bounds(), solids(blocks));
}

const Region& WorldGeometry::open_above() const {
    if (!parts_->open_above) {
        parts_->open_above.emplace(parts_->level.terrain.bounds(), space(hides_standing));
    }
    return *parts_->open_above;
}

const Region& WorldGeometry::open_below() const {
    if (!parts_->open_below) {
        parts_->open_below.emplace(parts_->level.terrain.bounds(), space(hides_crawling));
    }
    return *parts_->open_below;
}

const Region& WorldGeometry::floor() const {
    if (!parts_->floor) {
        parts_->floor.emplace(parts_->level.terrain.bounds(), level::smoothed(space(stops_bodies)));
    }
    return *parts_->floor;
}

const nav::NavMesh& WorldGeometry::navmesh(int extra_clearance) const {
    if (const auto found = parts_->navmeshes.find(extra_clearance);
        found != parts_->navmeshes.end()) {
        return found->second;
    }
    std::vector<Polygon> obstacles = solids(stops_bodies);
    for (int index = 0; index < count_of(parts_->level.enemies); ++index) {
        const level::EnemySetup& enemy = parts_->level.enemies[index];
        if (enemy.type.movement == level::Movement::fixed &&
            !std::ranges::binary_search(parts_->removed_obstacles.turrets, index)) {
            append(obstacles, level::circle_shape(enemy.at, enemy.type.stats.body_radius).outlines);
        }
    }
    const float radius =
        level::operative_radius + clearance_step * static_cast<float>(extra_clearance);
    return parts_->navmeshes
        .try_emplace(extra_clearance, parts_->level.terrain.bounds(), obstacles, radius)
        .first->second;
}

const nav::NavMesh& WorldGeometry::navmesh_for(const level::EnemyType& type) const {
    return navmesh(extra_clearance_of(type));
}

std::vector<level::Shape> gaps_of(const RemovedObstacles& removed_obstacles) {
    std::vector<level::Shape> gaps;
    gaps.reserve(removed_obstacles.cuts.size());
    for (const Vec2 cut : removed_obstacles.cuts) {
        gaps.push_back(level::circle_shape(cut, cut_radius));
    }
    return gaps;
}

}  // namespace nightjar::sim
