#include "solver/grid/cell_grid.hpp"

#include <algorithm>
#include <cmath>

namespace nightjar::solver {
namespace {

constexpr float most_cells = 160'000;

/// The first row or column whose centre is at or beyond a coordinate, or `count` if none is.
int first_from(float coordinate, float spacing, int count) {
    return static_cast<int>(
        std::clamp(std::ceil(coordinate / spacing - 0.5F), 0.0F, static_cast<float>(count)));
}

void append_run(Stamp& stamp, const CellGrid& grid, int row, float left, float right) {
    stamp.append_run(row * grid.columns + first_from(left, grid.spacing, grid.columns),
                     row * grid.columns + first_from(right, grid.spacing, grid.columns));
}

}  // namespace

CellGrid::CellGrid(Vec2 map_size, float finest_spacing)
    : spacing(std::max(finest_spacing, std::sqrt(map_size.x * map_size.y / most_cells))),
      columns(static_cast<int>(std::ceil(map_size.x / spacing))),
      rows(static_cast<int>(std::ceil(map_size.y / spacing))) {}

int CellGrid::cell_at(Vec2 place) const {
    return std::clamp(static_cast<int>(place.y / spacing), 0, rows - 1) * columns +
           std::clamp(static_cast<int>(place.x / spacing), 0, columns - 1);
}

Stamp CellGrid::cells_in(Rect area) const {
    Stamp stamp;
    const int end = first_from(area.high.y, spacing, rows);
    for (int row = first_from(area.low.y, spacing, rows); row < end; ++row) {
        append_run(stamp, *this, row, area.low.x, area.high.x);
    }
    return stamp;
}

Stamp CellGrid::cells_within(Vec2 centre, float radius) const {
    Stamp stamp;
    const int end = first_from(centre.y + radius, spacing, rows);
    for (int row = first_from(centre.y - radius, spacing, rows); row < end; ++row) {
        const float down = centre_of(row * columns).y - centre.y;
        const float half_chord = std::sqrt(std::max(radius * radius - down * down, 0.0F));
        append_run(stamp, *this, row, centre.x - half_chord, centre.x + half_chord);
    }
    return stamp;
}

Stamp CellGrid::cells_inside(std::span<const Polygon> outlines) const {
    std::vector<std::pair<int, float>> crossings;
    for (const auto& [from, to] : edges_of(outlines)) {
        const int end = first_from(std::max(from.y, to.y), spacing, rows);
        for (int row = first_from(std::min(from.y, to.y), spacing, rows); row < end; ++row) {
            const float along = (centre_of(row * columns).y - from.y) / (to.y - from.y);
            crossings.emplace_back(row, from.x + (to.x - from.x) * std::clamp(along, 0.0F, 1.0F));
        }
    }
    std::ranges::sort(crossings);
    Stamp stamp;
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
        append_run(stamp, *this, crossings[index].first, crossings[index].second,
                   crossings[index + 1].second);
    }
    return stamp;
}

}  // namespace nightjar::solver
