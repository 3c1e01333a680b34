#include "editor/document/figure.hpp"

#include "core/angle.hpp"

namespace nightjar {
namespace {

Polygon outline_of(const Figure& figure) {
    const Vec2 centre = figure.points[0];
    if (figure.kind == FigureKind::rect) {
        return rect_shape(rect_at(figure.anchor(), figure.size), figure.angle).points;
    }
    return figure.kind == FigureKind::circle ? circle_shape(centre, figure.radius).outlines[0]
                                             : figure.points;
}

/// A shape as a polygon with few enough corners to edit by hand.
Polygon corners_for(const Figure& shape) {
    constexpr int corners_of_a_circle = 8;
    if (shape.kind == FigureKind::line) {
        const Shape thick = line_shape(shape.points, 2 * shape.radius);
        return thick.outlines.empty() ? corners_of(thick.bounds) : thick.outlines[0];
    }
    if (shape.kind != FigureKind::circle) {
        return outline_of(shape);
    }
    Polygon corners;
    for (int corner = 0; corner < corners_of_a_circle; ++corner) {
        const float heading = full_turn * static_cast<float>(corner) / corners_of_a_circle;
        corners.push_back(shape.points[0] + direction_of(heading) * shape.radius);
    }
    return corners;
}

}  // namespace

int Figure::fewest_points() const {
    if (kind == FigureKind::polygon) {
        return 3;
    }
    return kind == FigureKind::line ? 2 : 1;
}

std::vector<Segment> edges_of(const Figure& figure) {
    const Polygon outline = outline_of(figure);
    const bool is_open = figure.kind == FigureKind::line || outline.size() < 3;
    std::vector<Segment> edges(outline.size() - (is_open ? 1 : 0));
    for (std::size_t index = 0; index < edges.size(); ++index) {
        edges[index] = edge_of(outline, index);
    }
    return edges;
}

Rect bounds_of(const Figure& figure) {
    const Rect bounds = bounds_of(std::span<const Vec2>(outline_of(figure)));
    return figure.kind == FigureKind::line ? grown(bounds, figure.radius) : bounds;
}

float distance_to(const Figure& figure, Vec2 point) {
    const std::vector<Segment> edges = edges_of(figure);
    float nearest = distance(edges.empty() ? figure.points[0] : edges[0].from, point);
    for (const Segment edge : edges) {
        nearest = std::min(nearest, distance(nearest_point(edge, point), point));
    }
    return nearest;
}

bool covers(const Figure& figure, Vec2 point) {
    if (figure.kind == FigureKind::line) {
        return distance_to(figure, point) <= figure.radius;
    }
    return figure.is_shape() && contains(outline_of(figure), point);
}

Figure moved(Figure figure, Vec2 offset) {
    for (Vec2& point : figure.points) {
        point += offset;
    }
    return figure;
}

Figure turned(Figure figure, Vec2 pivot, float degrees) {
    constexpr float steps_in_a_metre = 100;
    for (Vec2& point : figure.points) {
        const Vec2 offset = rotated(point - pivot, degrees) * steps_in_a_metre;
        point = pivot + Vec2{std::round(offset.x), std::round(offset.y)} / steps_in_a_metre;
    }
    if (!figure.angle_key.empty()) {
        figure.angle = wrap_heading(figure.angle + degrees);
    }
    // Wrapping would turn a sweep of a whole circle into none.
    if (figure.arc) {
        const float from = wrap_heading(figure.arc->x + degrees);
        figure.arc = Vec2{from, from + figure.arc->y - figure.arc->x};
    }
    return figure;
}

Figure converted(const Figure& shape, FigureKind kind) {
    constexpr float usual_half_thickness = 0.15F;
    const Rect bounds = bounds_of(shape);
    Figure result{.kind = kind, .points = {bounds.centre()}, .holder = shape.holder};
    if (kind == FigureKind::rect) {
        result.size = bounds.size();
        result.angle_key = "angle";
    } else if (kind == FigureKind::circle) {
        result.radius = std::max(bounds.size().x, bounds.size().y) / 2;
    } else if (kind == FigureKind::polygon) {
        result.points = corners_for(shape);
    } else {
        const Vec2 size = bounds.size();
        const Vec2 half = size.x >= size.y ? Vec2{size.x / 2, 0} : Vec2{0, size.y / 2};
        result.points = {bounds.centre() - half, bounds.centre() + half};
        result.radius = usual_half_thickness;
    }
    return result;
}

}  // namespace nightjar
