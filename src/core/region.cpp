#include "core/region.hpp"

#include <limits>

#include "core/index.hpp"

namespace nightjar {
namespace {

constexpr float cell_size = 3;

}  // namespace

Region::Region(Rect bounds, std::span<const Polygon> outlines)
    : bounds_(bounds), index_(bounds, cell_size) {
    for (const Polygon& outline : outlines) {
        for (std::size_t corner = 0; corner < outline.size(); ++corner) {
            index_.add(count_of(edges_), edge_of(outline, corner));
            edges_.push_back(edge_of(outline, corner));
        }
    }
}

bool Region::contains(Vec2 point) const {
    if (!nightjar::contains(bounds_, point)) {
        return false;
    }
    // Look east for the nearest edge. One that runs south has the region on its west. The row
    // lies between two floats, so it never meets a corner, where two edges would tie.
    const double row = point.y + 1e-9;
    double nearest = std::numeric_limits<double>::infinity();
    bool inside = false;
    const auto consider = [&](int item) {
        const auto [from, to] = edges_[item];
        if ((from.y > row) == (to.y > row)) {
            return;
        }
        const double fraction = (row - from.y) / (static_cast<double>(to.y) - from.y);
        const double gap = std::lerp(double{from.x}, double{to.x}, fraction) - point.x;
        if (gap >= 0 && gap < nearest) {
            nearest = gap;
            inside = to.y > from.y;
        }
    };
    for (float searched = 0; searched < nearest && point.x + searched <= bounds_.high.x;
         searched += cell_size) {
        const Vec2 start = point + Vec2{searched, 0};
        index_.visit_along({start, start + Vec2{cell_size, 0}}, consider);
    }
    return inside;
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
    index_.visit_along(path, [&](int item) { consider(edges_[item]); });
    std::ranges::for_each(extra, consider);
    return first;
}

std::optional<Segment> Region::nearest_edge(Vec2 point, float reach) const {
    std::optional<Segment> nearest;
    for (const int item : edges_in(square_around(point, reach))) {
        const float gap = distance(point, nearest_point(edges_[item], point));
        if (gap < reach) {
            reach = gap;
            nearest = edges_[item];
        }
    }
    return nearest;
}

}  // namespace nightjar
