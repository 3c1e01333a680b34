#include "scenery/box.hpp"

#include <iterator>
#include <limits>

#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

constexpr float shortest_length = 1e-4F;

float count_that_fits(float space, float size) {
    return std::max(1.0F, std::round(space / size));
}

Vec2 longest_direction(const Polygon& polygon) {
    Vec2 longest{shortest_length, 0};
    for (const Segment edge : edges_of(polygon)) {
        // Rounding must not choose between equal sides, or a lorry could face either way.
        if (distance(edge.from, edge.to) > 1.001F * length(longest)) {
            longest = edge.to - edge.from;
        }
    }
    return normalised(longest);
}

Rect local_bounds(const Box& box, Polygon points) {
    for (Vec2& point : points) {
        point = box.local(point);
    }
    return bounds_of(points);
}

/// How far a stretch must run past a bend to fill the outside of the corner.
float overrun(Vec2 direction, Vec2 next_direction, float width) {
    const float half_bend = length(next_direction - direction) /
                            std::max(length(next_direction + direction), shortest_length);
    return std::min(half_bend, 2.0F) * width / 2;
}

Box stretch_of(const level::Shape& line, std::size_t index) {
    const std::vector<Vec2>& points = line.points;
    const bool is_ring = points.front() == points.back();
    Vec2 from = points[index];
    Vec2 to = points[index + 1];
    const Vec2 along = normalised(to - from);
    if (index > 0 || is_ring) {
        const Vec2 before = points[index > 0 ? index - 1 : points.size() - 2];
        from -= along * overrun(normalised(from - before), along, line.width);
    }
    if (index + 2 < points.size() || is_ring) {
        const Vec2 after = points[index + 2 < points.size() ? index + 2 : 1];
        to += along * overrun(along, normalised(after - to), line.width);
    }
    return {lerp(from, to, 0.5F), {distance(from, to), line.width}, along};
}

}  // namespace

Box box_around(const level::Shape& shape) {
    if (shape.kind == level::ShapeKind::circle || shape.outlines.empty()) {
        return {shape.bounds.centre(), shape.bounds.size()};
    }
    const Box axes{shape.bounds.centre(), {1, 1}, longest_direction(shape.outlines.front())};
    const Rect extent = local_bounds(axes, shape.outlines.front());
    return {axes.at(extent.centre().x, extent.centre().y), extent.size(), axes.along};
}

float breadth_of(const level::Shape& shape) {
    return shape.kind == level::ShapeKind::line ? shape.width : box_around(shape).breadth();
}

std::vector<Box> boxes_over(const level::Shape& shape, Rect visible) {
    if (shape.kind != level::ShapeKind::line) {
        return {box_around(shape)};
    }
    std::vector<Box> boxes;
    for (std::size_t index = 0; index + 1 < shape.points.size(); ++index) {
        const std::span<const Vec2> ends = std::span(shape.points).subspan(index, 2);
        if (ends[0] != ends[1] && overlap(grown(bounds_of(ends), 2 * shape.width), visible)) {
            boxes.push_back(stretch_of(shape, index));
        }
    }
    return boxes;
}

std::vector<Box> cells_of(const Box& box, Vec2 size, Rect visible, Bond bond) {
    if (box.breadth() < shortest_length) {
        return {};
    }
    const Vec2 count{count_that_fits(box.size.x, size.x), count_that_fits(box.size.y, size.y)};
    const Vec2 share{1 / count.x, 1 / count.y};
    const auto cell_at = [&](Vec2 local) {
        return Vec2{(local.x / box.size.x + 0.5F) * count.x,
                    (local.y / box.size.y + 0.5F) * count.y};
    };
    const Rect seen = local_bounds(box, corners_of(visible));
    const Rect range =
        intersection(grown({cell_at(seen.low), cell_at(seen.high)}, 1), {{}, count - share / 2});

    std::vector<Box> cells;
    for (const Vec2 middle : grid_points(range, 1)) {
        const bool is_shifted = bond == Bond::staggered && round_down(middle.y) % 2 == 1;
        const float shift = is_shifted ? 0.5F : 0;
        const auto add = [&](float start, float end) {
            const Vec2 place{(start + end) / 2 * share.x - 0.5F, middle.y * share.y - 0.5F};
            cells.push_back(box.part(place, {(end - start) * share.x, share.y}));
        };
        if (is_shifted && middle.x < 1) {
            add(0, shift);
        }
        add(middle.x - 0.5F + shift, std::min(middle.x + 0.5F + shift, count.x));
    }
    return cells;
}

std::vector<Box> cells_of(const level::Shape& shape, Vec2 size, Rect visible, Bond bond) {
    std::vector<Box> cells;
    for (const Box& box : boxes_over(shape, visible)) {
        std::ranges::copy(cells_of(box, size, visible, bond), std::back_inserter(cells));
    }
    return cells;
}

std::vector<Box> steps_along(std::span<const Vec2> path, Vec2 size, Rect visible, float lag) {
    const float total = length_of(path);
    const float stride = std::max(total, shortest_length) / count_that_fits(total, size.x);
    const Rect nearby = grown(visible, stride + size.y);

    std::vector<Box> steps;
    float travelled = 0;
    float next_step = 0.5F + lag;
    for (const auto [from, to] : legs_of(path)) {
        const Vec2 along = normalised(to - from);
        const float end = travelled + distance(from, to);
        while (next_step * stride < end) {
            const Vec2 centre = from + along * (next_step * stride - travelled);
            if (contains(nearby, centre)) {
                steps.push_back({centre, {stride, size.y}, along});
            }
            next_step += 1;
        }
        travelled = end;
    }
    return steps;
}

std::vector<Vec2> grid_points(Rect area, float spacing) {
    if (area.size().x < 0 || area.size().y < 0) {
        return {};
    }
    const Vec2 first = area.low / spacing;
    const Vec2 last = area.high / spacing;
    std::vector<Vec2> points;
    for (int row = round_down(first.y); row <= round_down(last.y); ++row) {
        for (int column = round_down(first.x); column <= round_down(last.x); ++column) {
            const Vec2 corner{static_cast<float>(column), static_cast<float>(row)};
            points.push_back((corner + Vec2{0.5F, 0.5F}) * spacing);
        }
    }
    return points;
}

Polygon closed(Polygon outline) {
    outline.push_back(outline.front());
    return outline;
}

Rect intersection(Rect first, Rect second) {
    return {{std::max(first.low.x, second.low.x), std::max(first.low.y, second.low.y)},
            {std::min(first.high.x, second.high.x), std::min(first.high.y, second.high.y)}};
}

float depth_in(const level::Shape& shape, Vec2 point) {
    if (shape.kind == level::ShapeKind::circle) {
        return shape.width / 2 - distance(shape.points.front(), point);
    }
    if (shape.outlines.empty()) {
        return std::numeric_limits<float>::lowest();
    }
    const float nearest = distance(nearest_on_outline(shape, point), point);
    return contains(shape, point) ? nearest : -nearest;
}

}  // namespace nightjar::scenery
