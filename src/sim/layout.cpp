#include "sim/layout.hpp"

#include <algorithm>

#include "level/outlines.hpp"

namespace nightjar {
namespace {

/// Enemies of nearly the same size share a mesh.
constexpr float clearance_step = 0.2F;
/// A car cuts inside the corners of its path, so it plans with this much room to spare.
constexpr float driving_margin = 0.4F;

/// How many steps more room it needs than an operative.
int extra_clearance_of(const EnemyType& type) {
    if (!type.is_ground_mover()) {
        return 0;
    }
    const float room =
        type.stats.body_radius + (type.movement == Movement::drive ? driving_margin : 0);
    const float steps = (room - operative_radius) / clearance_step;
    return std::max(static_cast<int>(std::ceil(steps - 0.01F)), 0);
}

void append(std::vector<Polygon>& list, const std::vector<Polygon>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

}  // namespace

Layout::Layout(const Level& level, Clearings clearings)
    : level_(level), clearings_(std::move(clearings)) {}

std::vector<Polygon> Layout::solids(WallType weakest) const {
    const std::vector<Shape> gaps = gaps_of(clearings_);
    std::vector<Polygon> solids;
    for (const Wall& wall : level_.terrain.walls) {
        if (wall.type <= weakest) {
            append(solids, wall.type == WallType::fence ? outlines_without(wall.shape, gaps)
                                                        : wall.shape.outlines);
        }
    }
    for (int index = 0; index < count_of(level_.things); ++index) {
        const ThingSetup& thing = level_.things[index];
        if (thing.type.blocks <= weakest && !std::ranges::binary_search(clearings_.things, index)) {
            append(solids, thing.body.outlines);
        }
    }
    return solids;
}

const Region& Layout::region(WallType weakest) const {
    std::optional<Region>& region = regions_[static_cast<int>(weakest)];
    if (!region) {
        const Rect map = level_.terrain.bounds();
        const std::vector<Polygon> space = space_between(map, solids(weakest));
        region.emplace(map, weakest == WallType::deep_water ? smoothed(space) : space);
    }
    return *region;
}

const NavMesh& Layout::navmesh(int extra_clearance) const {
    if (const auto found = navmeshes_.find(extra_clearance); found != navmeshes_.end()) {
        return found->second;
    }
    std::vector<Polygon> obstacles = solids(WallType::deep_water);
    for (int index = 0; index < count_of(level_.enemies); ++index) {
        const EnemySetup& enemy = level_.enemies[index];
        if (enemy.type.movement == Movement::fixed &&
            !std::ranges::binary_search(clearings_.turrets, index)) {
            append(obstacles, circle_shape(enemy.at, enemy.type.stats.body_radius).outlines);
        }
    }
    const float radius = operative_radius + clearance_step * static_cast<float>(extra_clearance);
    return navmeshes_.try_emplace(extra_clearance, level_.terrain.bounds(), obstacles, radius)
        .first->second;
}

const NavMesh& Layout::navmesh_for(const EnemyType& type) const {
    return navmesh(extra_clearance_of(type));
}

std::vector<Shape> gaps_of(const Clearings& clearings) {
    std::vector<Shape> gaps;
    gaps.reserve(clearings.cuts.size());
    for (const Vec2 cut : clearings.cuts) {
        gaps.push_back(circle_shape(cut, cut_radius));
    }
    return gaps;
}

}  // namespace nightjar
