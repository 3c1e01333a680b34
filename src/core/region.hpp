#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "core/grid_index.hpp"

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

    Region() = default;

    /// Outlines must run clockwise, and their holes anticlockwise.
    Region(Rect bounds, std::span<const Polygon> outlines);

    [[nodiscard]] bool contains(Vec2 point) const;

    /// Where a path first leaves the region. Nothing slips between two edges that share a corner.
    /// `extra` edges, such as those of something that moves, count as part of the border.
    [[nodiscard]] std::optional<Exit> first_exit(Segment path,
                                                 std::span<const Segment> extra = {}) const;

    /// The nearest edge of the border, if one is within `reach`.
    [[nodiscard]] std::optional<Segment> nearest_edge(Vec2 point, float reach) const;

    /// The edges in an area, as sorted indices into `edges()`. Some may lie a little outside it.
    [[nodiscard]] std::vector<int> edges_in(Rect area) const { return index_.items_in(area); }

    /// Quicker than `edges_in`, but calls `visit(edge)` in no order, and may repeat an edge.
    template <class Visit>
    void visit_edges_in(Rect area, Visit visit) const {
        index_.visit_in(area, [&](int item) { visit(edges_[item]); });
    }
    [[nodiscard]] const std::vector<Segment>& edges() const { return edges_; }

private:
    Rect bounds_;
    std::vector<Segment> edges_;
    GridIndex index_;
};

}  // namespace nightjar
