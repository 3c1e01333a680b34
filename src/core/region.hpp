#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "core/grid_index.hpp"
#include "core/tiling.hpp"

namespace nightjar {

/// A part of the map, such as all that is not wall, with its border indexed for quick questions.
/// No two border edges cross, and the region always lies to the right of an edge.
class Region {
public:
    struct Exit {
        /// How far along the path, from 0 to 1.
        float fraction;
        Segment edge;
    };

    /// Names an edge, and gives edges an order.
    struct EdgeId {
        int tile;
        int index;

        auto operator<=>(const EdgeId&) const = default;
    };

    /// Outlines must run clockwise, and their holes anticlockwise.
    Region(Rect bounds, std::span<const Polygon> outlines);

    Region(const Grid& grid, Rect bounds, const TileCutter& cut) : tiles_(grid, bounds, cut) {}
    Region(const Region& earlier, std::span<const int> changed, const TileCutter& cut)
        : tiles_(earlier.tiles_, changed, cut) {}

    [[nodiscard]] bool contains(Vec2 point) const;

    /// Where a path first leaves the region. Nothing slips between two edges that share a corner.
    /// `extra` edges, such as those of something that moves, count as part of the border.
    [[nodiscard]] std::optional<Exit> first_exit(Segment path,
                                                 std::span<const Segment> extra = {}) const;

    /// The nearest edge of the border, if one is within `reach`. Of equals, the first in order.
    [[nodiscard]] std::optional<Segment> nearest_edge(Vec2 point, float reach) const;

    /// The edges in an area, in order. Some may lie a little outside it.
    [[nodiscard]] std::vector<EdgeId> edges_in(Rect area) const;
    [[nodiscard]] Segment edge(EdgeId id) const { return tiles_[id.tile].edges[id.index]; }
    [[nodiscard]] std::vector<Segment> edges() const;

    /// Quicker than `edges_in`, but calls `visit(edge)` in no order, and may repeat an edge.
    template <class Visit>
    void visit_edges_in(Rect area, Visit visit) const {
        visit_ids_in(area, [&](EdgeId /*id*/, Segment edge) { visit(edge); });
    }

    /// Appends the edges in an area, from the tiles for which `is_wanted(bounds)`. It is quicker
    /// than `visit_edges_in`, but may add many edges from outside the area, and may repeat an edge.
    template <class IsWanted>
    void gather_edges_in(Rect area, IsWanted is_wanted, std::vector<Segment>& edges) const {
        // Copying this many edges costs less than looking up the right ones.
        constexpr std::size_t few_edges = 128;
        tiles_.grid().visit_in(area, [&](int number) {
            // A lone tile also holds any edges beyond the bounds.
            if (tiles_.grid().count() > 1 && !is_wanted(tiles_.grid().bounds_of(number))) {
                return;
            }
            if (const Tile& tile = tiles_[number]; tile.edges.size() <= few_edges) {
                edges.insert(edges.end(), tile.edges.begin(), tile.edges.end());
            } else {
                tile.index.visit_in(area, [&](int item) { edges.push_back(tile.edges[item]); });
            }
        });
    }

    [[nodiscard]] std::size_t added_bytes() const { return tiles_.added_bytes(); }

private:
    struct Tile {
        Tile(int number, Rect area, std::span<const Polygon> outlines, const Portals& portals);
        [[nodiscard]] std::size_t bytes() const { return bytes_in(edges) + index.bytes(); }

        /// The region's own border, without the portals to other tiles.
        std::vector<Segment> edges;
        GridIndex index;
    };

    /// Calls `visit(id, edge)` for the edges in an area, some of them more than once.
    template <class Visit>
    void visit_ids_in(Rect area, Visit visit) const {
        tiles_.grid().visit_in(area, [&](int number) {
            const Tile& tile = tiles_[number];
            tile.index.visit_in(area,
                                [&](int item) { visit(EdgeId{number, item}, tile.edges[item]); });
        });
    }

    template <class Visit>
    void visit_edges_along(Segment path, Visit visit) const {
        tiles_.grid().visit_along(path, [&](int number) {
            if (const Tile& tile = tiles_[number]; !tile.edges.empty()) {
                tile.index.visit_along(path, [&](int item) { visit(tile.edges[item]); });
            }
        });
    }

    Tiling<Tile> tiles_;
};

}  // namespace nightjar
