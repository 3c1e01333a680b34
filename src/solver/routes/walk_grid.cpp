#include "solver/routes/walk_grid.hpp"

#include <queue>

namespace nightjar::solver {
namespace {

constexpr float finest_spacing = 0.5F;
constexpr float most_cells = 160'000;
/// A path counts as straight if it is at most this many metres longer than the straight line.
constexpr float longest_detour = 0.02F;

/// Whole centimetres keep a scenario's file readable.
Vec2 to_centimetres(Vec2 place) {
    constexpr float centimetres_per_metre = 100;
    const Vec2 scaled = place * centimetres_per_metre;
    return Vec2{std::round(scaled.x), std::round(scaled.y)} / centimetres_per_metre;
}

}  // namespace

CellGrid::CellGrid(Vec2 map_size)
    : spacing(std::max(finest_spacing, std::sqrt(map_size.x * map_size.y / most_cells))),
      columns(static_cast<int>(std::ceil(map_size.x / spacing))),
      rows(static_cast<int>(std::ceil(map_size.y / spacing))) {}

Vec2 CellGrid::centre_of(int cell) const {
    const int row = cell / columns;
    return Vec2{static_cast<float>(cell % columns) + 0.5F, static_cast<float>(row) + 0.5F} *
           spacing;
}

int CellGrid::cell_at(Vec2 place) const {
    return std::clamp(static_cast<int>(place.y / spacing), 0, rows - 1) * columns +
           std::clamp(static_cast<int>(place.x / spacing), 0, columns - 1);
}

WalkGrid::WalkGrid(const sim::Mission& mission, sim::RemovedObstacles removed_obstacles)
    : mission_(mission),
      removed_obstacles_(std::move(removed_obstacles)),
      grid_(mission.level.terrain.size),
      neighbours_(grid_.count()) {
    const sim::WorldGeometry geometry = mission.geometry(removed_obstacles_);
    const Region& floor = geometry.floor();
    std::vector<bool> is_in_the_open;
    for (int cell = 0; cell < count(); ++cell) {
        const Vec2 centre = grid_.centre_of(cell);
        places_.push_back(standing_place_in(cell));
        is_in_the_open.push_back(places_.back() == to_centimetres(centre) &&
                                 !floor.nearest_edge(centre, grid_.spacing));
    }
    for (int cell = 0; cell < count(); ++cell) {
        if (!places_[cell]) {
            continue;
        }
        for (const int other : cells_around(grid_.centre_of(cell))) {
            if (other > cell && ((is_in_the_open[cell] && is_in_the_open[other]) ||
                                 is_straight({place_of(cell), place_of(other)}))) {
                neighbours_[cell].push_back(other);
                neighbours_[other].push_back(cell);
            }
        }
    }
}

/// The walkable place nearest a cell's centre. Allowing it off centre lets routes pass narrow doors
/// and keep close behind cover.
std::optional<Vec2> WalkGrid::standing_place_in(int cell) const {
    const sim::WorldGeometry geometry = mission_.geometry(removed_obstacles_);
    const Vec2 centre = grid_.centre_of(cell);
    if (!geometry.floor().contains(centre)) {
        return std::nullopt;
    }
    const std::optional<Vec2> ground = geometry.navmesh().nearest_ground(centre);
    if (!ground || grid_.cell_at(to_centimetres(*ground)) != cell) {
        return std::nullopt;
    }
    return to_centimetres(*ground);
}

std::vector<int> WalkGrid::cells_around(Vec2 place) const {
    const int middle = grid_.cell_at(place);
    const int row = middle / grid_.columns;
    const int column = middle % grid_.columns;
    std::vector<int> cells;
    for (int y = std::max(row - 1, 0); y <= std::min(row + 1, grid_.rows - 1); ++y) {
        for (int x = std::max(column - 1, 0); x <= std::min(column + 1, grid_.columns - 1); ++x) {
            if (places_[y * grid_.columns + x]) {
                cells.push_back(y * grid_.columns + x);
            }
        }
    }
    return cells;
}

std::vector<int> WalkGrid::cells_beside(Vec2 place) const {
    std::vector<int> cells = cells_around(place);
    std::erase_if(cells, [&](int cell) { return !is_straight({place, place_of(cell)}); });
    return cells;
}

bool WalkGrid::is_straight(Segment line) const {
    const sim::WorldGeometry geometry = mission_.geometry(removed_obstacles_);
    if (geometry.floor().first_exit(line)) {
        return false;
    }
    const std::optional<nav::Path> path = geometry.navmesh().find_path(line.from, line.to);
    return path && length_of(*path) <= distance(line.from, line.to) + longest_detour;
}

std::vector<float> WalkGrid::distances_to(const PlaceTest& is_goal) const {
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::vector<float> distances(count(), no_path);
    for (int cell = 0; cell < count(); ++cell) {
        if (places_[cell] && is_goal(place_of(cell))) {
            distances[cell] = 0;
            open.emplace(0.0F, cell);
        }
    }
    while (!open.empty()) {
        const auto [metres, cell] = open.top();
        open.pop();
        if (metres > distances[cell]) {
            continue;
        }
        for (const int next : neighbours_[cell]) {
            const float further = metres + distance(place_of(cell), place_of(next));
            if (further < distances[next]) {
                distances[next] = further;
                open.emplace(further, next);
            }
        }
    }
    return distances;
}

}  // namespace nightjar::solver
