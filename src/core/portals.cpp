#include "core/portals.hpp"

#include <utility>

#include "core/index.hpp"

namespace nightjar {
namespace {

/// The side that an edge runs clockwise along, or `none`.
int side_along(Segment edge, Rect tile) {
    const auto [from, to] = edge;
    const std::array<bool, tile_sides> is_along{
        from.y == tile.low.y && to.y == from.y && from.x < to.x,
        from.x == tile.high.x && to.x == from.x && from.y < to.y,
        from.y == tile.high.y && to.y == from.y && from.x > to.x,
        from.x == tile.low.x && to.x == from.x && from.y > to.y};
    return find_index(is_along, std::identity{});
}

float Vec2::* axis_of(int side) {
    return side % 2 == 0 ? &Vec2::x : &Vec2::y;
}

Interval interval_of(Segment edge, int side) {
    const auto [low, high] = std::minmax(edge.from.*axis_of(side), edge.to.*axis_of(side));
    return {low, high};
}

/// The ends of portals that lie inside an edge, in the edge's own direction.
Polygon portal_ends_on(Segment edge, int side, std::span<const Interval> portals) {
    const Interval whole = interval_of(edge, side);
    Polygon ends;
    for (const Interval portal : portals) {
        for (const float end : {portal.low, portal.high}) {
            Vec2 point = edge.from;
            point.*axis_of(side) = end;
            if (end > whole.low && end < whole.high && (ends.empty() || ends.back() != point)) {
                ends.push_back(point);
            }
        }
    }
    if (edge.from.*axis_of(side) == whole.high) {
        std::ranges::reverse(ends);
    }
    return ends;
}

/// Splits any opening that a corner touches, since a triangulation has to do the same.
void split_at(Vec2 corner, Rect tile, SideIntervals& openings) {
    const std::array<bool, tile_sides> is_on{corner.y == tile.low.y, corner.x == tile.high.x,
                                             corner.y == tile.high.y, corner.x == tile.low.x};
    for (int side = 0; side < tile_sides; ++side) {
        const float place = corner.*axis_of(side);
        const auto holds_it = [place](Interval one) { return one.low < place && place < one.high; };
        if (const int index = is_on[side] ? find_index(openings[side], holds_it) : none;
            index != none) {
            const float high = std::exchange(openings[side][index].high, place);
            openings[side].push_back({place, high});
        }
    }
}

}  // namespace

SideIntervals openings_of(std::span<const Polygon> outlines, Rect tile) {
    SideIntervals openings;
    for (const Polygon& outline : outlines) {
        for (std::size_t corner = 0; corner < outline.size(); ++corner) {
            const Segment edge = edge_of(outline, corner);
            if (const int side = side_along(edge, tile); side != none) {
                openings[side].push_back(interval_of(edge, side));
            }
        }
    }
    for (const Polygon& outline : outlines) {
        for (const Vec2 corner : outline) {
            split_at(corner, tile, openings);
        }
    }
    for (std::vector<Interval>& side : openings) {
        std::ranges::sort(side);
    }
    return openings;
}

std::vector<Interval> overlap_of(std::span<const Interval> first,
                                 std::span<const Interval> second) {
    std::vector<Interval> common;
    for (const Interval one : first) {
        for (const Interval other : second) {
            const Interval both{std::max(one.low, other.low), std::min(one.high, other.high)};
            if (both.low < both.high) {
                common.push_back(both);
            }
        }
    }
    std::ranges::sort(common);
    return common;
}

std::vector<Polygon> Portals::split(std::span<const Polygon> outlines) const {
    std::vector<Polygon> result;
    for (const Polygon& outline : outlines) {
        Polygon& corners = result.emplace_back();
        for (std::size_t corner = 0; corner < outline.size(); ++corner) {
            const Segment edge = edge_of(outline, corner);
            corners.push_back(edge.from);
            if (const int side = side_along(edge, tile); side != none) {
                std::ranges::copy(portal_ends_on(edge, side, sides[side]),
                                  std::back_inserter(corners));
            }
        }
    }
    return result;
}

std::optional<Portals::Number> Portals::find(Segment edge) const {
    const int side = side_along(edge, tile);
    if (side == none) {
        return std::nullopt;
    }
    const Interval stretch = interval_of(edge, side);
    const int index = find_index(sides[side], [=](Interval portal) { return portal == stretch; });
    return index == none ? std::nullopt : std::optional(Number{side, index});
}

}  // namespace nightjar
