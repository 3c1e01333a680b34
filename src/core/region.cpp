#include "core/region.hpp"

#include <limits>

#include "core/index.hpp"

namespace nightjar {
namespace {

constexpr float cell_size = 3;

/// A large area with few edges gets larger cells, so that its index stays small.
float cell_size_for(Rect area, std::span<const Polygon> outlines) {
    constexpr float most_cells_per_edge = 64;
    const auto edges = static_cast<float>(edges_of(outlines).size() + 1);
    return std::max(cell_size,
                    std::sqrt(area.size().x * area.size().y / (most_cells_per_edge * edges)));
}

/// Looks east from a point for the nearest edge. One that runs south has the region on its west.
struct EastwardRay {
    Vec2 start;
    double nearest_gap = std::numeric_limits<double>::infinity();
    bool is_inside = false;
    /// Whether another edge is just as near, and gives the opposite answer.
    bool is_tied = false;

    void consider(Segment edge) {
        // The row lies between two floats, so it never meets a corner, where two edges would tie.
        const double row = start.y + 1e-9;
        const auto [from, to] = edge;
        if ((from.y > row) == (to.y > row)) {
            return;
        }
        const double fraction = (row - from.y) / (static_cast<double>(to.y) - from.y);
        const double gap = std::lerp(double{from.x}, double{to.x}, fraction) - start.x;
        const bool runs_south = to.y > from.y;
        if (gap >= 0 && gap < nearest_gap) {
            *this = {start, gap, runs_south};
        } else if (gap == nearest_gap && runs_south != is_inside) {
            is_tied = true;
        }
    }
};

}  // namespace

Region::Tile::Tile(int /*number*/, Rect area, std::span<const Polygon> outlines,
                   const Portals& portals)
    : index(area, cell_size_for(area, outlines)) {
    for (const Segment edge : edges_of(outlines)) {
        if (!portals.find(edge)) {
            index.add(count_of(edges), edge);
            edges.push_back(edge);
        }
    }
}

Region::Region(Rect bounds, std::span<const Polygon> outlines)
    : Region(Grid(bounds, length(bounds.size()) + 1), bounds, [outlines](int /*tile*/) {
          return std::vector<Polygon>(outlines.begin(), outlines.end());
      }) {}

bool Region::contains(Vec2 point) const {
    if (!nightjar::contains(tiles_.bounds(), point)) {
        return false;
    }
    EastwardRay ray{point};
    tiles_.grid().visit_eastwards(point, ray.nearest_gap, [&](int number) {
        if (const Tile& tile = tiles_[number]; !tile.edges.empty()) {
            tile.index.visit_eastwards(point, ray.nearest_gap,
                                       [&](int item) { ray.consider(tile.edges[item]); });
        }
    });
    if (!ray.is_tied) {
        return ray.is_inside;
    }
    // Of two edges that lie on each other, the first found in these steps decides. Recorded games
    // depend on that order.
    ray = {point};
    for (float searched = 0;
         searched < ray.nearest_gap && point.x + searched <= tiles_.bounds().high.x;
         searched += cell_size) {
        const Vec2 start = point + Vec2{searched, 0};
        visit_edges_along({start, start + Vec2{cell_size, 0}},
                          [&](Segment edge) { ray.consider(edge); });
    }
    return ray.is_inside;
}

std::optional<Region::Exit> Region::first_exit(Segment path, std::span<const Segment> extra) const {
    std::optional<Exit> first;
    const auto consider = [&](Segment edge) {
        const double start_side = side_of(edge, path.from);
        const double end_side = side_of(edge, path.to);
        if (start_side < 0 || end_side >= 0) {
            return;
        }
        if (side_of(path, edge.from) > 0 || side_of(path, edge.to) < 0) {
            return;
        }
        const auto fraction = static_cast<float>(start_side / (start_side - end_side));
        if (!first || fraction < first->fraction) {
            first = Exit{fraction, edge};
        }
    };
    visit_edges_along(path, consider);
    std::ranges::for_each(extra, consider);
    return first;
}

std::optional<Segment> Region::nearest_edge(Vec2 point, float reach) const {
    std::optional<Segment> nearest;
    EdgeId nearest_id{};
    visit_ids_in(square_around(point, reach), [&](EdgeId id, Segment candidate) {
        const float gap = distance(point, nearest_point(candidate, point));
        if (gap < reach || (nearest && gap == reach && id < nearest_id)) {
            reach = gap;
            nearest = candidate;
            nearest_id = id;
        }
    });
    return nearest;
}

std::vector<Region::EdgeId> Region::edges_in(Rect area) const {
    std::vector<EdgeId> ids;
    visit_ids_in(area, [&](EdgeId id, Segment /*edge*/) { ids.push_back(id); });
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

std::vector<Segment> Region::edges() const {
    std::vector<Segment> all;
    for (int tile = 0; tile < tiles_.grid().count(); ++tile) {
        all.insert(all.end(), tiles_[tile].edges.begin(), tiles_[tile].edges.end());
    }
    return all;
}

}  // namespace nightjar
