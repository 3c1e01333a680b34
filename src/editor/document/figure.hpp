#pragma once

// The geometry of a piece, in the terms that its author wrote it in.

#include <optional>

#include "json/value.hpp"
#include "level/shape.hpp"

namespace nightjar {

/// The first four are in the order of `ShapeKind`.
enum class FigureKind { rect, polygon, line, circle, spot, route };

struct Figure {
    FigureKind kind = FigureKind::spot;
    /// Never empty. A rect, a circle and a spot have only their centre.
    std::vector<Vec2> points = {{}};
    /// Of a rect.
    Vec2 size = {};
    /// Half the thickness of a line, the radius of a circle, or the reach of a spot that has one.
    float radius = 0;
    float angle = 0;
    /// The two headings that a spot sweeps between.
    std::optional<Vec2> arc = {};
    /// The key that holds its angle. Empty if it cannot turn.
    std::string_view angle_key = {};
    /// The key of the object that holds it. Empty if the piece itself does.
    std::string_view holder = {};

    [[nodiscard]] bool is_shape() const { return kind < FigureKind::spot; }
    [[nodiscard]] bool has_vertices() const {
        return kind == FigureKind::polygon || kind == FigureKind::line || kind == FigureKind::route;
    }
    /// The place that snaps to the grid when it moves.
    [[nodiscard]] Vec2 anchor() const { return points[0] - size / 2; }
    [[nodiscard]] int fewest_points() const;
};

/// A piece's own figure comes first, then any route or zone.
using Figures = std::vector<Figure>;

/// The lines that stand for it on the map. A spot has none.
std::vector<Segment> edges_of(const Figure& figure);
Rect bounds_of(const Figure& figure);

/// From its lines, or from a spot's centre.
float distance_to(const Figure& figure, Vec2 point);
bool covers(const Figure& figure, Vec2 point);

Figure moved(Figure figure, Vec2 offset);
Figure turned(Figure figure, Vec2 pivot, float degrees);

/// A shape of another kind on much the same ground.
Figure converted(const Figure& shape, FigureKind kind);

}  // namespace nightjar
