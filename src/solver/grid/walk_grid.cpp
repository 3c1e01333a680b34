#include "solver/grid/walk_grid.hpp"

#include "core/hash.hpp"
#include "sim/geometry/solids.hpp"

namespace nightjar::solver {
namespace {

/// A cell is open if someone can stand within this share of a cell from its centre.
constexpr float off_centre_share = 0.3F;
/// A path counts as straight if it is at most this many metres longer than the straight line.
constexpr float longest_detour = 0.05F;
constexpr std::size_t most_grids_kept = 500;

sim::RemovedObstacles with_doors_open(const sim::Mission& mission,
                                      sim::RemovedObstacles obstacles) {
    std::vector<int> things;
    std::ranges::set_union(obstacles.things, mission.doors, std::back_inserter(things));
    obstacles.things = std::move(things);
    // A car that has only paused is avoided as any enemy's body is.
    std::erase_if(obstacles.parked, std::mem_fn(&sim::Parked::is_manned));
    return obstacles;
}

}  // namespace

std::vector<Alteration> alterations_in(const sim::Mission& mission,
                                       const sim::RemovedObstacles& obstacles) {
    std::vector<Alteration> all;
    all.reserve(obstacles.things.size());
    for (const int thing : obstacles.things) {
        all.push_back(
            {mission.level.things[thing].body.bounds, hash_of(level::Target::thing(thing))});
    }
    for (const int turret : obstacles.turrets) {
        all.push_back(
            {square_around(mission.level.enemies[turret].at, mission.stats_of(turret).body_radius),
             hash_of(level::Target::enemy(turret))});
    }
    for (const Vec2 cut : obstacles.cuts) {
        all.push_back({square_around(cut, sim::cut_radius), hash_of(cut)});
    }
    for (const sim::Parked& parked : obstacles.parked) {
        if (!parked.is_manned) {
            const Hull& hull = mission.movables[mission.movable_of(parked.owner)].hull();
            all.push_back({PlacedHull(hull, parked.pose).bounds(), hash_of(parked)});
        }
    }
    return all;
}

const WalkGrid& WalkGrids::grid_for(const sim::RemovedObstacles& obstacles, sim::Medium medium) {
    const sim::RemovedObstacles wanted = with_doors_open(mission_, obstacles);
    Hasher key;
    key.add(wanted);
    key.add(medium);
    if (const auto found = patched_.find(key.hash()); found != patched_.end()) {
        return found->second;
    }
    if (!plain_.contains(medium)) {
        plain_.emplace(medium, built(with_doors_open(mission_, {}), medium));
    }
    WalkGrid grid = plain_.at(medium);
    grid.obstacles = wanted;
    sim::RemovedObstacles others = wanted;
    std::erase_if(others.things, [&](int thing) {
        return mission_.level.things[thing].is(level::ThingKind::door);
    });
    for (const Alteration& alteration : alterations_in(mission_, others)) {
        rebuild(grid, grown(alteration.bounds, 2 * level::operative_radius + site_.grid.spacing));
    }
    return patched_.emplace(key.hash(), std::move(grid)).first->second;
}

void WalkGrids::trim() {
    if (patched_.size() > most_grids_kept) {
        patched_.clear();
    }
}

WalkGrid WalkGrids::built(const sim::RemovedObstacles& obstacles, sim::Medium medium) const {
    const int columns = site_.grid.columns;
    const CellSet empty = site_.no_cells();
    WalkGrid grid{obstacles,
                  medium,
                  empty,
                  {{{1, false, empty},
                    {columns, false, empty},
                    {columns + 1, true, empty},
                    {columns - 1, true, empty}}}};
    rebuild(grid, mission_.level.terrain.bounds());
    return grid;
}

void WalkGrids::rebuild(WalkGrid& grid, Rect area) const {
    const CellGrid& cells = site_.grid;
    const sim::WorldGeometry geometry = mission_.geometry(grid.obstacles);
    const Region& floor = geometry.floor(grid.medium);
    const nav::NavMesh& mesh = geometry.navmesh(grid.medium);
    const auto is_standable = [&](Vec2 place) {
        const std::optional<Vec2> ground =
            floor.contains(place) ? mesh.nearest_ground(place) : std::nullopt;
        return ground && distance(*ground, place) < off_centre_share * cells.spacing;
    };
    const auto assign = [](CellSet& set, int cell, bool belongs) {
        belongs ? set.insert(cell) : set.erase(cell);
    };
    cells.cells_in(area).for_each(
        [&](int cell) { assign(grid.open, cell, is_standable(cells.centre_of(cell))); });
    cells.cells_in(grown(area, cells.spacing)).for_each([&](int cell) {
        const Vec2 from = cells.centre_of(cell);
        const bool is_clear =
            grid.open.contains(cell) && !floor.nearest_edge(from, 2 * cells.spacing);
        for (WalkGrid::Edges& edges : grid.edges) {
            const int other = cell + edges.offset;
            const Vec2 to = cells.centre_of(other);
            // The distance rules out a step off one side of the map and on to the other.
            assign(edges.cells, cell,
                   grid.open.contains(cell) && other < cells.count() && grid.open.contains(other) &&
                       distance(from, to) < 2 * cells.spacing &&
                       (is_clear ||
                        (!floor.first_exit({from, to}) && is_standable(lerp(from, to, 0.5F)))));
        }
    });
}

Vec2 WalkGrids::place_in(const WalkGrid& grid, int cell) const {
    // Whole centimetres keep a scenario's file readable.
    constexpr float centimetres_per_metre = 100;
    const Vec2 centre = site_.grid.centre_of(cell);
    const sim::WorldGeometry geometry = mission_.geometry(grid.obstacles);
    const Vec2 scaled = geometry.navmesh(grid.medium).nearest_ground(centre).value_or(centre) *
                        centimetres_per_metre;
    return Vec2{std::round(scaled.x), std::round(scaled.y)} / centimetres_per_metre;
}

int WalkGrids::cell_beside(const WalkGrid& grid, Vec2 place) const {
    const sim::WorldGeometry geometry = mission_.geometry(grid.obstacles);
    int nearest = none;
    float least = 2.5F * site_.grid.spacing;
    site_.grid.cells_within(place, least).for_each([&](int cell) {
        const Vec2 centre = site_.grid.centre_of(cell);
        if (grid.open.contains(cell) && distance(place, centre) < least &&
            !geometry.floor(grid.medium).first_exit({place, centre})) {
            least = distance(place, centre);
            nearest = cell;
        }
    });
    return nearest;
}

bool WalkGrids::is_straight(const WalkGrid& grid, Segment line) const {
    const sim::WorldGeometry geometry = mission_.geometry(grid.obstacles);
    if (geometry.floor(grid.medium).first_exit(line)) {
        return false;
    }
    const std::optional<nav::Path> path =
        geometry.navmesh(grid.medium).find_path(line.from, line.to);
    return path && length_of(*path) <= distance(line.from, line.to) + longest_detour;
}

}  // namespace nightjar::solver
