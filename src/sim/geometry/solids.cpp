#include "sim/geometry/solids.hpp"

#include <algorithm>

#include "level/outlines.hpp"
#include "sim/geometry/cliffs.hpp"

namespace nightjar::sim {
namespace {

/// Tiles start this many metres before the map, so that walls seldom lie along their borders.
constexpr float tile_offset = 0.375F;
/// Metres beyond a tile in which solids count, which covers their seals and any smoothing.
constexpr float tile_margin = 0.05F;
/// An outline with more corners than this is cropped to each tile before it is grown.
constexpr std::size_t many_corners = 64;

level::Shape shape_with(std::vector<Polygon> outlines) {
    level::Shape shape;
    shape.bounds = outlines.empty() ? Rect{} : bounds_of(outlines);
    shape.outlines = std::move(outlines);
    return shape;
}

/// The part of a wall that rises above a storey, given the floors that it stands on.
level::Shape part_above(const level::Shape& wall, int storeys, int storey,
                        const level::Floors& floors) {
    const int lowest_floor = storey + 1 - storeys;
    return lowest_floor <= 0 ? wall : shape_with(floors.part_raised(wall.outlines, lowest_floor));
}

bool is_removed(level::Target owner, const RemovedObstacles& removed) {
    return !owner.is_nothing() &&
           std::ranges::binary_search(owner.is_thing() ? removed.things : removed.turrets,
                                      owner.index);
}

}  // namespace

std::vector<level::Shape> gaps_of(const RemovedObstacles& removed_obstacles) {
    std::vector<level::Shape> gaps;
    gaps.reserve(removed_obstacles.cuts.size());
    for (const Vec2 cut : removed_obstacles.cuts) {
        gaps.push_back(level::circle_shape(cut, cut_radius));
    }
    return gaps;
}

std::vector<Polygon> deep_water_of(const level::Terrain& terrain, const level::Floors& floors) {
    std::vector<Polygon> water;
    for (const level::Wall& wall : terrain.walls) {
        if (wall.type == level::WallType::deep_water) {
            append(water, wall.shape.outlines);
        }
    }
    return water.empty() ? water : level::cut_out(water, floors.raised(1, terrain.bounds()));
}

Grid tiles_of(const level::Terrain& terrain) {
    return {{Vec2{-tile_offset, -tile_offset}, terrain.size}, terrain.tile_size};
}

RemovedObstacles difference_of(const RemovedObstacles& first, const RemovedObstacles& second) {
    RemovedObstacles changed;
    std::ranges::set_symmetric_difference(first.things, second.things,
                                          std::back_inserter(changed.things));
    std::ranges::set_symmetric_difference(first.turrets, second.turrets,
                                          std::back_inserter(changed.turrets));
    const auto [in_first, in_second] = std::ranges::mismatch(first.cuts, second.cuts);
    changed.cuts.assign(in_first, first.cuts.end());
    changed.cuts.insert(changed.cuts.end(), in_second, second.cuts.end());
    for (const auto& [these, those] : {std::tie(first, second), std::tie(second, first)}) {
        for (const Parked& parked : these.parked) {
            if (std::ranges::count(those.parked, parked) == 0) {
                changed.parked.push_back(parked);
            }
        }
    }
    return changed;
}

Solids::Solids(const level::Level& level, const level::Floors& floors, Layer layer)
    : level_(level),
      floors_(floors),
      layer_(layer),
      map_(level.terrain.bounds()),
      tiles_(tiles_of(level.terrain)),
      reach_(disc_radius() + 2 * tile_margin),
      index_(tiles_) {
    add_walls();
    add_things();
    if (layer.kind == Layer::Kind::navmesh || layer.shuns_stairs) {
        add_turrets();
    }
    if (layer.kind == Layer::Kind::navmesh || layer.kind == Layer::Kind::floor) {
        for (auto& barrier : edge_barriers(level.terrain, floors, !layer.shuns_stairs)) {
            add({shape_with(std::move(barrier))});
        }
    }
}

void Solids::add(Solid solid) {
    if (solid.shape.outlines.empty()) {
        return;
    }
    for (const int tile : tiles_near(solid.shape.bounds)) {
        index_.add_to(tile, count_of(solids_));
    }
    if (!solid.owner.is_nothing()) {
        removable_bounds_[solid.owner] = solid.shape.bounds;
    }
    has_fences_ = has_fences_ || solid.is_fence;
    solids_.push_back(std::move(solid));
}

void Solids::add_walls() {
    for (const level::Wall& wall : level_.terrain.walls) {
        if (!stops(wall.type) ||
            (wall.type == level::WallType::deep_water && layer_.medium != Medium::land)) {
            continue;
        }
        // A platform stands in water, and not under it.
        const std::vector<Polygon> dry = wall.type == level::WallType::deep_water
                                             ? floors_.raised(1, wall.shape.bounds)
                                             : std::vector<Polygon>{};
        add({.shape = dry.empty() ? part_above(wall.shape, wall.storeys, layer_.storey, floors_)
                                  : shape_with(level::cut_out(wall.shape.outlines, dry)),
             .is_fence = wall.type == level::WallType::fence});
    }
    if (layer_.medium == Medium::water) {
        add({shape_with(
            level::space_between(grown(map_, 1), deep_water_of(level_.terrain, floors_)))});
    }
}

bool Solids::includes(level::Target owner) const {
    if (layer_.omits == Layer::Omits::movables && hull_of(level_, owner)) {
        return false;
    }
    if (!owner.is_thing()) {
        return true;
    }
    const level::ThingSetup& thing = level_.things[owner.index];
    const bool gives_way = (layer_.opens_doors && thing.is_plain_door()) ||
                           (layer_.omits == Layer::Omits::rammable && thing.is_rammable());
    return stops(thing.type.blocks) && !gives_way;
}

level::Shape Solids::shape_of(const Parked& parked) const {
    const std::optional<Hull> hull = hull_of(level_, parked.owner);
    return hull && includes(parked.owner) &&
                   (!parked.is_manned || layer_.kind == Layer::Kind::navmesh)
               ? part_above(shape_with({PlacedHull(*hull, parked.pose).outline()}), 1,
                            layer_.storey, floors_)
               : level::Shape{};
}

void Solids::add_things() {
    for (int index = 0; index < count_of(level_.things); ++index) {
        if (const level::Target thing = level::Target::thing(index); includes(thing)) {
            add({part_above(level_.things[index].body, 1, layer_.storey, floors_), thing});
        }
    }
}

void Solids::add_turrets() {
    for (int index = 0; index < count_of(level_.enemies); ++index) {
        const level::EnemySetup& enemy = level_.enemies[index];
        if (enemy.type.movement == level::Movement::fixed) {
            add({level::circle_shape(enemy.at, enemy.type.stats.body_radius),
                 level::Target::enemy(index)});
        }
    }
}

bool Solids::stops(level::WallType type) const {
    const bool is_low = type == level::WallType::low || type == level::WallType::window;
    switch (layer_.kind) {
        case Layer::Kind::sight:
            return type == level::WallType::wall;
        case Layer::Kind::low_sight:
            return type == level::WallType::wall || is_low;
        case Layer::Kind::floor:
        case Layer::Kind::navmesh:
            break;
    }
    return true;
}

float Solids::disc_radius() const {
    return layer_.kind == Layer::Kind::navmesh
               ? level::operative_radius +
                     clearance_step * static_cast<float>(layer_.extra_clearance)
               : 0;
}

std::vector<int> Solids::tiles_near(Rect bounds) const {
    std::vector<int> near;
    tiles_.visit_in(grown(bounds, reach_), [&](int tile) { near.push_back(tile); });
    return near;
}

std::vector<int> Solids::tiles_touched_by(const RemovedObstacles& obstacles) const {
    std::vector<int> touched;
    const auto touch = [&](Rect bounds) {
        std::ranges::copy(tiles_near(bounds), std::back_inserter(touched));
    };
    const auto touch_solid_of = [&](level::Target owner) {
        if (const auto found = removable_bounds_.find(owner); found != removable_bounds_.end()) {
            touch(found->second);
        }
    };
    for (const int thing : obstacles.things) {
        touch_solid_of(level::Target::thing(thing));
    }
    for (const int turret : obstacles.turrets) {
        touch_solid_of(level::Target::enemy(turret));
    }
    for (const Vec2 cut : has_fences_ ? obstacles.cuts : std::vector<Vec2>{}) {
        touch(square_around(cut, cut_radius));
    }
    for (const Parked& parked : obstacles.parked) {
        if (const level::Shape shape = shape_of(parked); !shape.outlines.empty()) {
            touch(shape.bounds);
        }
    }
    std::ranges::sort(touched);
    touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
    return touched;
}

std::vector<Polygon> Solids::outlines_in(int tile, const RemovedObstacles& removed) const {
    // A cut rounds all of its fence's corners, so it must count in no tile that it does not touch.
    std::vector<level::Shape> gaps;
    for (const Vec2 cut : removed.cuts) {
        if (std::ranges::count(tiles_near(square_around(cut, cut_radius)), tile) > 0) {
            gaps.push_back(level::circle_shape(cut, cut_radius));
        }
    }
    const auto is_long = [](const Polygon& outline) { return outline.size() > many_corners; };
    std::vector<Polygon> outlines;
    for (const int index : index_.items_of(tile)) {
        const Solid& solid = solids_[index];
        if (is_removed(solid.owner, removed)) {
            continue;
        }
        const std::vector<Polygon> own =
            solid.is_fence ? outlines_without(solid.shape, gaps) : solid.shape.outlines;
        append(outlines, tiles_.count() > 1 && std::ranges::any_of(own, is_long)
                             ? level::cropped(own, grown(tiles_.bounds_of(tile), reach_))
                             : own);
    }
    for (const Parked& parked : removed.parked) {
        if (const level::Shape shape = shape_of(parked);
            !shape.outlines.empty() && std::ranges::count(tiles_near(shape.bounds), tile) > 0) {
            append(outlines, shape.outlines);
        }
    }
    return outlines;
}

std::vector<Polygon> Solids::space_in(int tile, const RemovedObstacles& removed) const {
    const std::vector<Polygon> solids = outlines_in(tile, removed);
    const Rect square = tiles_.bounds_of(tile);
    switch (layer_.kind) {
        case Layer::Kind::navmesh: {
            const Rect inner = grown(map_, -disc_radius());
            return inner.size().x <= 0 || inner.size().y <= 0
                       ? std::vector<Polygon>{}
                       : level::space_for_disc(clipped(square, inner), solids, disc_radius());
        }
        case Layer::Kind::floor: {
            // Smoothing moves corners, so it comes before the cut along the tile's sides.
            const std::vector<Polygon> smooth = level::smoothed(
                level::space_between(clipped(grown(square, tile_margin), map_), solids));
            return tiles_.count() == 1 ? smooth : level::cropped(smooth, square);
        }
        case Layer::Kind::sight:
        case Layer::Kind::low_sight:
            break;
    }
    return level::space_between(clipped(square, map_), solids);
}

}  // namespace nightjar::sim
